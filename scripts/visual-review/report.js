// Writes the page of differences.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const OUTCOMES = ['failed', 'changed', 'new', 'removed', 'unchanged'];

const STYLES = `
  body { margin: 0 auto; padding: 1rem 2rem; max-width: 120rem; font: 1rem/1.4 system-ui, sans-serif; color: #221c2e }
  h2 { margin-top: 2em; text-transform: capitalize }
  h3 { margin: 1.5em 0 0.25em; font-size: 1rem }
  .pictures { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 1rem }
  figure { margin: 0 }
  figcaption { color: #5d566b }
  img { max-width: 100%; border: 1px solid #d5d1de }
  pre { color: #ab2116; white-space: pre-wrap; overflow-wrap: anywhere }`;

const escaped = text => stripVTControlCharacters(text).replace(/[&<>"]/g, sign => `&#${sign.charCodeAt(0)};`);

const withOutcome = (results, outcome) => results.filter(result => result.outcome === outcome);

/** How many stories have each outcome. */
export const summaryOf = results =>
  OUTCOMES.map(outcome => `${withOutcome(results, outcome).length} ${outcome}`).join(', ');

function figure(folder, result, side) {
  const { picture, error, pixels } = result[side] ?? {};
  if (!picture && !error) return '<div></div>';
  const file = `${result.id}.${side}.png`;
  if (picture) writeFileSync(join(folder, file), picture);
  const address = encodeURIComponent(file);
  return `<figure>
    <figcaption>${side}${pixels ? `: ${pixels.toLocaleString('en')} pixels` : ''}</figcaption>
    ${error ? `<pre>${escaped(error)}</pre>` : ''}
    ${picture ? `<a href="${address}"><img src="${address}" alt="${side}" loading="lazy"></a>` : ''}
  </figure>`;
}

function section(folder, outcome, results) {
  const story = result =>
    outcome === 'unchanged'
      ? `<div>${escaped(result.title)}</div>`
      : `<h3>${escaped(result.title)}</h3>
        <div class="pictures">${['before', 'after', 'difference'].map(side => figure(folder, result, side)).join('')}</div>`;
  return `<section id="${outcome}"><h2>${outcome}</h2>${results.map(story).join('\n')}</section>`;
}

/** Replaces a folder with the page and its pictures, and gives the page's path. `commit` names what came before. */
export function writeReport(folder, results, commit) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const groups = OUTCOMES.map(outcome => [outcome, withOutcome(results, outcome)]).filter(
    ([, list]) => list.length > 0,
  );
  const page = join(folder, 'index.html');
  writeFileSync(
    page,
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>Visual review</title><style>${STYLES}</style>
    <h1>Visual review</h1>
    <p>Before is ${escaped(commit)}. After is the working tree.</p>
    <nav>${groups.map(([outcome, list]) => `<a href="#${outcome}">${list.length} ${outcome}</a>`).join(' · ')}</nav>
    ${groups.map(([outcome, list]) => section(folder, outcome, list)).join('\n')}`,
  );
  return page;
}
