import { readFileSync } from 'node:fs';
import { build } from 'rolldown';
import { compile } from 'svelte/compiler';
import { beforeAll, describe, expect, test } from 'vitest';
import { compileScript, parse } from 'vue/compiler-sfc';
import { TAGS } from '../../scripts/project.js';
import { useBrowser } from '../support/browser';
import { answerProblem, eventTypes, part, press, sessionOf, textOf } from '../support/play';
import { answerTo } from '../support/solve';

const kit = useBrowser();

const vueFiles = {
  name: 'vue',
  load(path) {
    if (!path.endsWith('.vue')) return null;
    const compilerOptions = { isCustomElement: tag => TAGS.includes(tag) };
    const { descriptor } = parse(readFileSync(path, 'utf8'), { templateParseOptions: compilerOptions });
    const { content } = compileScript(descriptor, {
      id: path,
      inlineTemplate: true,
      templateOptions: { compilerOptions },
    });
    return { code: content, moduleType: 'ts' };
  },
};

const svelteFiles = {
  name: 'svelte',
  load: path => (path.endsWith('.svelte') ? compile(readFileSync(path, 'utf8'), { dev: true }).js.code : null),
};

/** Reads a page of the docs as its block of TypeScript. */
const docsPages = {
  name: 'docs',
  load: path =>
    path.endsWith('.md') ? { code: /```ts\n([^]+?)```/.exec(readFileSync(path, 'utf8'))[1], moduleType: 'ts' } : null,
};

/** Bundles an app with the frameworks' development builds, which warn of what they dislike. */
async function bundleApp(file) {
  const define = {
    __VUE_OPTIONS_API__: 'false',
    __VUE_PROD_DEVTOOLS__: 'false',
    __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
  };
  const { output } = await build({
    input: `test/hosts/apps/${file}`,
    plugins: [vueFiles, svelteFiles, docsPages],
    resolve: { conditionNames: ['development', 'browser', 'import'] },
    tsconfig: false,
    transform: { jsx: 'react-jsx', decorator: { legacy: true }, define },
    output: { format: 'iife', codeSplitting: false },
    write: false,
  });
  return output[0].code;
}

function warningsOf(page) {
  const warnings = [];
  page.on('console', message => ['warning', 'error'].includes(message.type()) && warnings.push(message.text()));
  return warnings;
}

describe.each([
  ['React', 'react.tsx'],
  ['Svelte', 'svelte.ts'],
  ['Vue', 'vue.ts'],
])('in %s', (name, entry) => {
  beforeAll(async () => {
    kit.server.put(`/${name}.js`, await bundleApp(entry));
  });

  async function start() {
    const page = await kit.open('<main></main>', { head: '' });
    const warnings = warningsOf(page);
    await page.addScriptTag({ url: `/${name}.js` });
    expect(await textOf(page, 'start')).toBe('Go');
    await press(page, 'start');
    return { page, warnings };
  }

  test('properties go in, events come out, and a ref reaches the methods', async () => {
    const { page, warnings } = await start();
    expect(await sessionOf(page)).toMatchObject({
      seed: 'host',
      settings: { tables: [7, 8], target: 5, roundSeconds: 'off', locked: true },
    });
    const answers = [answerTo(await answerProblem(page)), answerTo(await answerProblem(page))];
    await expect.poll(() => page.locator('output').textContent()).toBe(answers.join(' '));
    await page.getByRole('button', { name: 'Stop' }).click();
    const report = await textOf(part(page, 'analysis'), 'summary');
    await expect.poll(() => textOf(page.locator('#report'), 'summary')).toBe(report);
    expect(warnings).toEqual([]);
  });

  test('a re-render with other properties leaves the running game alone', async () => {
    const { page } = await start();
    await answerProblem(page);
    await part(page, 'answer').fill('4');
    const [{ id, settings }, asked] = [await sessionOf(page), await textOf(page, 'prompt')];
    await page.getByRole('button', { name: 'Change' }).click();
    await expect.poll(() => page.locator('mathmatic-race').boundingBox()).toMatchObject({ width: 400, height: 450 });
    expect([await textOf(page, 'prompt'), await part(page, 'answer').inputValue()]).toEqual([asked, '4']);
    expect(await sessionOf(page)).toMatchObject({ id, settings });
    expect(await eventTypes(page)).toEqual(['math-start', 'math-answer']);
  });

  test('the next game takes the new properties, and the default for one that became undefined', async () => {
    const { page } = await start();
    await page.getByRole('button', { name: 'Change' }).click();
    await press(page, 'end');
    expect(await part(page, 'error').allTextContents()).toEqual([]);
    await press(page, 'again');
    expect((await sessionOf(page)).settings).toMatchObject({ tables: [3], target: 101, locked: false });
  });
});

test('React hydrates upgraded elements without a mismatch', async () => {
  const page = await kit.open('<main></main>');
  const errors = [];
  page.on('console', message => message.type() === 'error' && errors.push(message.text()));
  await page.addScriptTag({ content: await bundleApp('hydrated.tsx') });
  await expect.poll(() => page.title()).toBe('Hydrated');
  expect(await page.locator('math-game').boundingBox()).toMatchObject({ width: 400, height: 450 });
  expect(errors).toEqual([]);
});

test('the Angular component of the docs binds a property and an event', async () => {
  const page = await kit.open('<app-practice></app-practice>', { head: '' });
  const warnings = warningsOf(page);
  await page.addScriptTag({ url: kit.server.put('/angular.js', await bundleApp('angular.ts')) });
  await press(page, 'start');
  expect((await sessionOf(page)).settings.tables).toEqual([7, 8]);
  const answer = answerTo(await answerProblem(page));
  await expect.poll(() => page.locator('output').textContent()).toBe(String(answer));
  expect(warnings).toEqual([]);
});
