// The text of the generated docs.
import { readFileSync } from 'node:fs';
import { PART_GROUPS, PROPERTIES } from '../../parts.js';
import {
  builderParameters,
  builtFiles,
  exportsOf,
  playParameters,
  practiceParameters,
  sheetParameters,
  siteFiles,
  stringKeys,
} from './sources.js';
import { code, elementsOf, membersOf, partTable, propertyTable, signature, typeOf } from './tables.js';

const readJson = file => JSON.parse(readFileSync(file, 'utf8'));

// One name a line, so that a change to the surface is a short diff.
const list = (title, lines) => (lines.length > 0 ? [`### ${title}`, lines.map(line => `- ${line}`).join('\n')] : []);
const withMore = (name, more) => code(name) + (more.length > 0 ? `: ${more.map(code).join(', ')}` : '');
const namesOf = (items = []) => items.map(item => code(item.name)).sort();

const parameterList = ([game, names]) => list(code(`game=${game}`), names.map(code));

// Stencil spells out every key of `strings`, which have their own list.
const shortType = field => (field.name === 'strings' ? 'Partial<Strings>' : typeOf(field));

function elementSurface(element) {
  return [
    `## ${code(`<${element.tagName}>`)}`,
    ...list('Attributes', namesOf(element.attributes)),
    ...list(
      'Properties',
      membersOf(element, 'field').map(field => code(`${field.name}: ${shortType(field)}`)),
    ),
    ...list('Methods', membersOf(element, 'method').map(signature).map(code)),
    ...list(
      'Events',
      element.events.map(event => code(`${event.name}: ${event.type.text}`)),
    ),
    ...list('Slots', namesOf(element.slots)),
    ...list('Parts, with their states', element.cssParts.map(part => withMore(part.name, part.states)).sort()),
  ];
}

function packageSurface() {
  const { name, exports } = readJson('package.json');
  const entries = Object.keys(exports).filter(entry => exports[entry]);
  const [elements, engine] = exportsOf(['src/types/index.d.ts', 'src/engine/index.ts']);
  return [
    '## The package',
    ...list('Files', builtFiles().map(code)),
    ...list(
      'Entry points',
      entries.map(entry => code(name + entry.slice(1))),
    ),
    ...list(`Types from ${code(name)}`, elements.types.map(code)),
    ...list(`Values from ${code(`${name}/engine`)}`, engine.values.map(code)),
    ...list(`Types from ${code(`${name}/engine`)}`, engine.types.map(code)),
  ];
}

/** The list of every public name. */
export async function surfacePage() {
  const practice = await practiceParameters();
  return [
    '# Public surface',
    'Every name that a page, a theme or a program may rely on. A later release keeps these, and may add names: see [what may grow](compatibility.md).',
    '`npm run surface` writes this page after a build, and `npm run surface -- --check` fails when it is stale.',
    ...elementsOf(readJson('dist/custom-elements.json')).flatMap(elementSurface),
    '## Every element',
    ...list('Custom properties', namesOf(PROPERTIES)),
    ...list(
      'Keys of `strings`, with their placeholders',
      (await stringKeys()).map(([key, placeholders]) => withMore(key, placeholders)),
    ),
    ...packageSurface(),
    '## Parameters of `play.html`',
    ...(await playParameters()).flatMap(parameterList),
    '## Further parameters of `build.html`',
    ...(await builderParameters()).flatMap(parameterList),
    '## Further parameters of `sheet.html`',
    ...(await sheetParameters()).flatMap(parameterList),
    '## Parameters of `practice.html`',
    ...list('Names', practice.names.map(code)),
    ...list('Values of `topics`', practice.topics.map(code)),
    '## The site',
    ...list('Parameters of those four pages', [code('check')]),
    ...list('Files', siteFiles().map(code)),
  ].join('\n\n');
}

/** The theming page, with the tables between its markers made afresh. */
export function themingPage() {
  const generated = {
    properties: propertyTable(PROPERTIES),
    parts: PART_GROUPS.map(({ title, parts }) => `### ${title}\n\n${partTable(parts)}`).join('\n\n'),
  };
  return readFileSync('docs/page-authors/theming.md', 'utf8').replace(
    /(<!-- generated: (\w+) -->).*?(<!-- end -->)/gs,
    (_, start, name, end) => [start, generated[name], end].join('\n\n'),
  );
}
