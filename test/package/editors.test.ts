// Asks VS Code's own language services what they make of the built data. `|` marks the cursor.
import { readFileSync } from 'node:fs';
import * as css from 'vscode-css-languageservice';
import * as html from 'vscode-html-languageservice';
import { describe, expect, test } from 'vitest';
import { PARTS, PROPERTIES } from '../../scripts/parts.js';
import { TAGS } from '../../scripts/project.js';
import { ELEMENT_SETTINGS, TOPICS } from '../../src/engine/index';

const readJson = file => JSON.parse(readFileSync(file, 'utf8'));
const dashed = name => name.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`);

function editor(service, parse) {
  const ask = method => marked => {
    const document = html.TextDocument.create('file:///page', '', 1, marked.replace('|', ''));
    return service[method](document, document.positionAt(marked.indexOf('|')), service[parse](document));
  };
  const items = marked => ask('doComplete')(marked).items;
  return {
    labels: marked => items(marked).map(({ label }) => label),
    item: (marked, label) => items(marked).find(item => item.label === label),
    hover: marked => ask('doHover')(marked).contents.value,
  };
}

const markup = editor(
  html.getLanguageService({
    customDataProviders: [html.newHTMLDataProvider('kit', readJson('dist/vscode.html-data.json'))],
  }),
  'parseHTMLDocument',
);
const styles = editor(
  css.getCSSLanguageService({ customDataProviders: [css.newCSSDataProvider(readJson('dist/vscode.css-data.json'))] }),
  'parseStylesheet',
);

describe('in HTML, VS Code', () => {
  test('offers every tag', () => {
    expect(markup.labels('<|')).toEqual(expect.arrayContaining(TAGS));
  });

  test.each(Object.entries(ELEMENT_SETTINGS))(
    'offers each setting of <%s>, and only values that it reads',
    (tag, table) => {
      for (const [key, { accepts, read }] of Object.entries(table)) {
        const name = dashed(key);
        const { textEdit, documentation } = markup.item(`<${tag} |>`, name);
        expect(textEdit.newText).toBe(accepts.kind === 'flag' ? name : `${name}="$1"`);
        expect(documentation.value, name).toMatch(/\w+ \w+/);
        const values = markup.labels(`<${tag} ${name}="|">`);
        expect(values).toEqual(accepts.choices ?? values.filter(value => read(value) !== undefined));
      }
    },
  );

  test.each([
    ['<math-game difficulty="|">', ['easy', 'medium', 'hard']],
    ['<math-quiz preset="|">', ['tables-check']],
    ['<math-practice size="|">', ['500', '640x480', 'auto', 'fill']],
    ['<mathmatic-race round-seconds="|">', ['off']],
    ['<math-worksheet seed="|">', []],
  ])('completes %s', (marked, values) => {
    expect(markup.labels(marked)).toEqual(values);
  });

  test('offers every year and topic by name, also later in a list', () => {
    const marked = '<math-quiz topics="year-1, |">';
    expect(markup.labels(marked)).toEqual([
      ...new Set(TOPICS.map(({ year }) => `year-${year}`)),
      ...TOPICS.map(({ id }) => id),
    ]);
    expect(markup.item(marked, 'count-10')).toMatchObject({
      documentation: { value: 'Counting to 10 (Year 1)' },
      textEdit: { range: { start: { character: marked.indexOf('|') } } },
    });
  });

  test('opens the values as soon as their attribute is chosen', () => {
    expect(markup.item('<math-quiz |>', 'topics').command.command).toBe('editor.action.triggerSuggest');
  });

  test('offers no attribute of another element', () => {
    expect(markup.labels('<mystery-number |>')).not.toContain('doubles');
  });

  test('explains a tag and an attribute under the pointer', () => {
    expect(markup.hover('<mathmatic-r|ace>')).toMatch(/^A timed race[^]+`math-answer`: [^]+`header`: /);
    expect(markup.hover('<mathmatic-race tar|get="5">')).toMatch(/^The points that win/);
  });
});

describe('in CSS, VS Code', () => {
  test('offers and explains the custom properties', () => {
    expect(styles.labels('math-game { --| }')).toEqual(expect.arrayContaining(PROPERTIES.map(({ name }) => name)));
    expect(styles.hover('math-game { --math-rad|ius: 0 }')).toMatch(/^The rounding of corners[^]+`0.875em`/);
  });

  test('offers each part once, with its states and elements', () => {
    const marked = 'math-quiz::pa| {}';
    const offered = styles.labels(marked).filter(label => /^::part\(\w/.test(label));
    expect(offered.sort()).toEqual([...new Set(PARTS.map(({ name }) => `::part(${name})`))].sort());
    const { textEdit, documentation } = styles.item(marked, '::part(answer)');
    expect(textEdit).toMatchObject({ newText: '::part(answer)', range: { start: { character: 'math-quiz'.length } } });
    expect(documentation.value).toMatch(/The text field[^]+`urgent`[^]+`math-quiz`/);
  });
});

test('the web-types are of this version, and close only the lists that take one word', () => {
  const { name, version, 'web-types': file } = readJson('package.json');
  const { contributions, ...about } = readJson(file);
  expect(about).toMatchObject({ name, version });
  expect(contributions.html.elements.map(({ name }) => name).sort()).toEqual(TAGS);
  const quiz = contributions.html.elements.find(({ name }) => name === 'math-quiz');
  expect(Object.fromEntries(quiz.attributes.map(({ name, value }) => [name, value.type]))).toMatchObject({
    keypad: ['"auto"', '"on"', '"off"'],
    topics: expect.arrayContaining(['"year-4"', '"doubles-50"', 'string']),
    seed: ['string'],
    teach: 'boolean',
  });
  expect(quiz.js.events.map(({ name }) => name)).toContain('math-answer');
  expect(quiz.css.parts.map(({ name }) => name)).toContain('answer');
});
