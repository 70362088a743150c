// Reads the names back out of a page that lists the public surface.

/**
 * The promises in one line of a list. A name promises itself, each state or placeholder after it, and
 * each type in its union. So a property may come to accept more, and a part may gain a state.
 */
function promisesIn(line) {
  const [first, ...extras] = [...line.matchAll(/`([^`]+)`/g)].map(match => match[1]);
  const [name, ...type] = first.split(': ');
  const types = type.length > 0 ? type.join(': ').split(' | ') : [];
  return [name, ...[...types, ...extras].map(detail => `${name}: ${detail}`)];
}

/** Each promise that a page lists, under its two headings. */
export function namesIn(markdown) {
  const headings = [];
  return markdown.split(/\r?\n/).flatMap(line => {
    const [, hashes, title] = /^(##+) (.+)/.exec(line) ?? [];
    if (hashes) headings.splice(hashes.length - 2, Infinity, title.replaceAll('`', ''));
    return line.startsWith('- `') ? promisesIn(line).map(promise => [...headings, promise].join(' › ')) : [];
  });
}

/** The promises of one page that another lacks. */
export function namesGone(released, current) {
  const kept = new Set(namesIn(current));
  return namesIn(released).filter(name => !kept.has(name));
}
