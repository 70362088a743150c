// Markdown tables of what a manifest declares, for the docs and for Storybook.

/** A name as inline code. */
export const code = text => (text ? `\`${text}\`` : '');

/** Several names as inline code. */
export const codes = names => names.map(code).join(', ');

/** A Markdown table. */
export function table(headings, rows) {
  const line = cells => `| ${cells.map(cell => cell.replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

/** The elements that a manifest declares. */
export const elementsOf = manifest => manifest.modules.flatMap(module => module.declarations);

/** An element's members of one kind: `field` or `method`. */
export const membersOf = (element, kind) => element.members.filter(member => member.kind === kind);

/** The types that a property takes. */
export const typeOf = field => field.type.text.replace(' | undefined', '');

/** A method as TypeScript writes it. */
export function signature({ name, parameters = [], return: result }) {
  return `${name}(${parameters.map(({ name, type }) => `${name}: ${type.text}`).join(', ')}): ${result.type.text}`;
}

/** A table of parts. */
export function partTable(parts) {
  return table(
    ['Part', 'States', 'What it is'],
    parts.map(part => [code(part.name), codes(part.states ?? []), part.description]),
  );
}

/** A table of custom properties. */
export function propertyTable(properties) {
  return table(
    ['Property', 'Sets', 'Default'],
    properties.map(property => [code(property.name), property.description, code(property.default)]),
  );
}

/** The reference of one element: a title and a table for each kind of thing that it has. */
export function referenceOf(element) {
  const { events = [], slots = [] } = element;
  const sections = [
    [
      'Attributes and properties',
      ['Attribute', 'Property', 'Meaning'],
      membersOf(element, 'field').map(field => [code(field.attribute), code(field.name), field.description]),
    ],
    [
      'Events',
      ['Event', 'Type', 'Fired when'],
      events.map(event => [code(event.name), code(event.type.text), event.description]),
    ],
    [
      'Methods',
      ['Method', 'What it does'],
      membersOf(element, 'method').map(method => [code(signature(method)), method.description]),
    ],
    ['Slots', ['Slot', 'Takes'], slots.map(slot => [code(slot.name), slot.description])],
  ];
  return [
    ...sections.filter(([, , rows]) => rows.length > 0).map(([title, ...rest]) => [title, table(...rest)]),
    ['Parts', partTable(element.cssParts)],
    ['Custom properties', propertyTable(element.cssProperties)],
  ];
}
