// Lists every public name, from the source and the last build.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import ts from 'typescript';
import { SITE_TOPICS } from '../../build/topics.js';
import { importSource } from '../../import-source.js';
import { PROPERTIES } from '../../parts.js';
import { GAMES, SITE_CONSTANTS, TAGS } from '../../project.js';
import { code, codes, elementsOf, membersOf, signature } from './tables.js';

const readJson = file => JSON.parse(readFileSync(file, 'utf8'));
const namesOf = (items = []) => items.map(item => item.name).sort();

// One name a line, so that a change to the surface is a short diff.
const bullets = (title, lines) => (lines.length > 0 ? `### ${title}\n\n- ${lines.join('\n- ')}` : []);
const list = (title, names) => bullets(title, names.map(code));
const withDetails = (name, details) => (details.length > 0 ? `${code(name)}: ${codes(details)}` : code(name));

function elementSection(element) {
  // Stencil spells out every key of `strings`, which have their own list.
  const typeOf = ({ name, type }) => (name === 'strings' ? 'Partial<Strings>' : type.text.replace(' | undefined', ''));
  const typed = member => `${member.name}: ${typeOf(member)}`;
  return [
    `## ${code(`<${element.tagName}>`)}`,
    list('Attributes', namesOf(element.attributes)),
    list('Properties', membersOf(element, 'field').map(typed)),
    list('Methods', membersOf(element, 'method').map(signature)),
    list('Events', (element.events ?? []).map(typed)),
    list('Slots', namesOf(element.slots)),
    bullets('Parts, with their states', element.cssParts.map(part => withDetails(part.name, part.states)).sort()),
  ];
}

/** The values and the types that a TypeScript module exports. */
function exportLists(entry, file) {
  const program = ts.createProgram([file], { noLib: true, types: [], module: ts.ModuleKind.Preserve });
  const checker = program.getTypeChecker();
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const isValue = symbol =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags & ts.SymbolFlags.Value;
  const listOf = (kind, test) => list(`${kind} from ${code(entry)}`, namesOf(symbols.filter(test)));
  return [listOf('Values', isValue), listOf('Types', symbol => !isValue(symbol))];
}

const { en } = await importSource('src/locales/english/index.ts');
const { PAPER_GAMES } = await importSource('src/locales/teacher/index.ts');
const { settingsOf } = await importSource('www/shared/activity.ts', SITE_CONSTANTS);
const { draftSettings } = await importSource('www/builder/draft-settings.ts', SITE_CONSTANTS);
const { sheetSettings } = await importSource('www/sheet/address.ts', SITE_CONSTANTS);
const { ADDRESS_SETTINGS } = await importSource('www/board/address.ts', SITE_CONSTANTS);
const { WEEK_SETTINGS } = await importSource('www/shared/week-link.ts', SITE_CONSTANTS);
const { LINK_SETTINGS, TOPIC_IDS } = await importSource('www/practice/link.ts', { ...SITE_CONSTANTS, SITE_TOPICS });

const keysOf = object => Object.keys(object).sort();
const textKey = key => withDetails(key, [...new Set(JSON.stringify(en[key]).match(/\{\w+\}/g))].sort());

function parameterList(game, settings, listedAlready = {}) {
  const names = keysOf(settings).filter(name => !(name in listedAlready));
  return list(code(`game=${game}`), names);
}

const { name, exports } = readJson('package.json');
const entryPoints = Object.keys(exports).flatMap(entry => (exports[entry] ? name + entry.slice(1) : []));

// Modules and types are reached through the package's exports, and the lazy chunks through their entries.
const lazyEntries = ['auto', ...TAGS].map(entry => `lazy/${entry}.js`);
const files = readdirSync('dist', { recursive: true })
  .map(file => file.replaceAll('\\', '/'))
  .filter(file => lazyEntries.includes(file) || !/^(esm|lazy|types)\//.test(file))
  .filter(file => statSync(`dist/${file}`).isFile());
const pages = readdirSync('site').filter(file => file.endsWith('.html'));

/** The Markdown of `docs/reference/public-surface.md`. */
export const SURFACE = [
  '# Public surface',
  'Every name that a page, a theme or a program may rely on. A later release keeps these, and may add names: see [what may grow](compatibility.md).',
  '`npm run surface` writes this page after a build, and `npm run surface -- --check` fails when it is stale.',
  elementsOf(readJson('dist/custom-elements.json')).map(elementSection),
  '## Every element',
  list('Custom properties', namesOf(PROPERTIES)),
  bullets('Keys of `strings`, with their placeholders', keysOf(en).map(textKey)),
  '## The package',
  list('Files', files.map(file => `dist/${file}`).sort()),
  list('Entry points', entryPoints),
  exportLists(name, 'src/types/index.d.ts'),
  exportLists(`${name}/engine`, 'src/engine/index.ts'),
  '## Parameters of `play.html`',
  GAMES.map(game => parameterList(game, settingsOf(game))),
  '## Further parameters of `build.html`',
  GAMES.map(game => parameterList(game, draftSettings(game), settingsOf(game))),
  '## Further parameters of `sheet.html`',
  PAPER_GAMES.map(game => parameterList(game, sheetSettings(game), settingsOf(game))),
  '## Parameters of `board.html`',
  list('Names', keysOf(ADDRESS_SETTINGS)),
  '## Parameters of `practice.html`',
  list('Names', keysOf(LINK_SETTINGS)),
  list('Values of `topics`', TOPIC_IDS),
  '## Parameters of `week.html`',
  list('Names', keysOf(WEEK_SETTINGS)),
  '## The site',
  list('Parameters of those five pages', ['check']),
  list('Files', [...pages, ...files.filter(file => existsSync(`site/${file}`))].sort()),
]
  .flat(Infinity)
  .join('\n\n');
