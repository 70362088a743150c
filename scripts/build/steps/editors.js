// Writes what VS Code and JetBrains' editors complete and explain, from the manifest and the engine's settings.
import { readFileSync } from 'node:fs';
import { codes, elementsOf, membersOf } from '../../check/surface/tables.js';
import { importSource } from '../../import-source.js';
import { write } from '../bundle.js';

const { ELEMENT_SETTINGS } = await importSource('src/engine/reports/element-settings.ts');
const { ALL_TOPICS, yearId } = await importSource('src/engine/topics/topics.ts');
const { topicLabel, yearOf, YEARS } = await importSource('src/locales/teacher/topics.ts');

const readJson = file => JSON.parse(readFileSync(file, 'utf8'));
const writeJson = (file, data) => write(`dist/${file}.json`, `${JSON.stringify(data)}\n`);
const unique = items => [...new Set(items)];
const named = (items = []) => items.map(({ name, description }) => ({ name, description }));
const markdown = (...paragraphs) => ({ kind: 'markdown', value: paragraphs.flat().join('\n\n') });

const TOPICS = [...YEARS.map(yearId), ...ALL_TOPICS.map(({ id }) => id)].map(name => ({
  name,
  description: `${topicLabel(name)} (Year ${yearOf(name)})`,
}));

/** The values to suggest. Where a setting has no list, they are the examples in its comment that it can read. */
function valuesOf({ accepts, read }, comment) {
  if (accepts.kind === 'topics') return TOPICS;
  if (accepts.kind === 'text' || accepts.kind === 'flag') return [];
  const examples = comment.split('`').filter((text, i) => i % 2 === 1 && read(text) !== undefined);
  return unique(accepts.choices ?? examples).map(name => ({ name }));
}

const attributesOf = ({ tagName, attributes }) =>
  attributes.map(({ name, description, fieldName, type }) => {
    const setting = ELEMENT_SETTINGS[tagName]?.[fieldName];
    const kind = setting?.accepts.kind ?? (type.text.startsWith('boolean') ? 'flag' : 'text');
    return { name, description, kind, id: `${tagName} ${name}`, values: setting ? valuesOf(setting, description) : [] };
  });

const elements = elementsOf(readJson('dist/custom-elements.json'));

const listed = (title, items) =>
  items
    ? [`**${title}**`, items.map(item => `- ${codes([item.name]) || 'Default'}: ${item.description}`).join('\n')]
    : [];

// VS Code opens the suggestions by itself only for a `valueSet`. Its own set `v` means that there is no value.
writeJson('vscode.html-data', {
  version: 1.1,
  tags: elements.map(element => ({
    name: element.tagName,
    description: markdown(element.description, listed('Events', element.events), listed('Slots', element.slots)),
    attributes: attributesOf(element).map(({ name, description, kind, id, values }) => ({
      name,
      description: markdown(description),
      valueSet: kind === 'flag' ? 'v' : values[0] && id,
    })),
  })),
  valueSets: elements.flatMap(attributesOf).flatMap(({ id, values }) => (values[0] ? { name: id, values } : [])),
});

const parts = elements.flatMap(({ tagName, cssParts }) => cssParts.map(part => ({ ...part, tagName })));

function describePart(name) {
  const uses = parts.filter(part => part.name === name);
  const all = key => unique(uses.flatMap(use => use[key]));
  return markdown(all('description'), all('states')[0] ? `States: ${codes(all('states'))}` : [], codes(all('tagName')));
}

writeJson('vscode.css-data', {
  version: 1.1,
  properties: elements[0].cssProperties.map(({ name, description, default: fallback }) => ({
    name,
    description: markdown(description, fallback ? `Default: \`${fallback}\`` : []),
  })),
  pseudoElements: unique(parts.map(({ name }) => name)).map(name => ({
    name: `::part(${name})`,
    description: describePart(name),
  })),
});

// A type without `string` marks any other value as a mistake.
const typeOf = ({ kind, values }) =>
  kind === 'flag' ? 'boolean' : [...values.map(({ name }) => `"${name}"`), kind === 'choice' ? [] : 'string'].flat();

const { name, version } = readJson('package.json');
const webType = element => ({
  name: element.tagName,
  description: element.description,
  attributes: attributesOf(element).map(each => ({ ...named([each])[0], value: { type: typeOf(each) } })),
  slots: named(element.slots),
  js: { properties: named(membersOf(element, 'field')), events: named(element.events) },
  css: { parts: named(element.cssParts) },
});

writeJson('web-types', {
  name,
  version,
  'js-types-syntax': 'typescript',
  'description-markup': 'markdown',
  contributions: { html: { elements: elements.map(webType) }, css: { properties: elements[0].cssProperties } },
});
