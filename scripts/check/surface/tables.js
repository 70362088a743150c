// Markdown for what the custom elements manifest declares, for the docs and for Storybook.

export const code = text => (text ? `\`${text}\`` : '');
export const codes = names => names.map(code).join(', ');

export const elementsOf = manifest => manifest.modules.flatMap(module => module.declarations);

/** An element's members of one kind: `field` or `method`. */
export const membersOf = (element, kind) => element.members.filter(member => member.kind === kind);

/** A method as TypeScript writes it. */
export function signature({ name, parameters = [], return: result }) {
  return `${name}(${parameters.map(({ name, type }) => `${name}: ${type.text}`).join(', ')}): ${result.type.text}`;
}

/** Gives a function that makes a table with one row for each item, or no text when there are none. */
function table(headings, rowOf) {
  const line = cells => `| ${cells.map(cell => cell.replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`;
  const head = [headings, headings.map(() => '---')];
  return (items = []) => (items.length > 0 ? [...head, ...items.map(rowOf)].map(line).join('\n') : '');
}

export const partTable = table(['Part', 'States', 'What it is'], p => [code(p.name), codes(p.states), p.description]);
const propertyRow = property => [code(property.name), property.description, code(property.default)];
export const propertyTable = table(['Property', 'Sets', 'Default'], propertyRow);
const fieldTable = table(['Attribute', 'Property', 'Meaning'], f => [code(f.attribute), code(f.name), f.description]);
const eventTable = table(['Event', 'Type', 'Fired when'], e => [code(e.name), code(e.type.text), e.description]);
const methodTable = table(['Method', 'What it does'], method => [code(signature(method)), method.description]);
const slotTable = table(['Slot', 'Takes'], slot => [code(slot.name), slot.description]);

/** The reference of one element: a title and a table for each kind of thing that it has. */
export function referenceOf(element) {
  return [
    ['Attributes and properties', fieldTable(membersOf(element, 'field'))],
    ['Events', eventTable(element.events)],
    ['Methods', methodTable(membersOf(element, 'method'))],
    ['Slots', slotTable(element.slots)],
    ['Parts', partTable(element.cssParts)],
    ['Custom properties', propertyTable(element.cssProperties)],
  ].filter(([, markdown]) => markdown !== '');
}
