// A game that only this check has. It shows that two folders, some texts and a line in each registry are enough.
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'papaparse';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { run, runTool } from '../package/install';
import { useCourse, VERSIONS } from '../scorm/course';
import { styleOf } from '../support/looks';
import { enter, part, press, textOf } from '../support/play';
import { copiedText } from '../support/pupil';
import { buttonNamed, useDownloads } from '../support/site';
import { addCode, addToRegistries, addTexts, copyProject } from './add-game';

const course = useCourse();
const { kit } = course;
const download = useDownloads();
const copy = realpathSync(mkdtempSync(join(tmpdir(), 'math-new-game-')));
const script = name => run(copy, process.execPath, `scripts/${name}.js`);

let errorsWhenIncomplete;

beforeAll(async () => {
  await copyProject(copy);
  addCode(copy);
  errorsWhenIncomplete = await runTool(copy, 'tsc', '--noEmit').catch(error => error.message);
  addToRegistries(copy);
  addTexts(copy);
  await script('build/run');
  // These take the place of the checkout's own site.
  for (const file of readdirSync(join(copy, 'site'), { recursive: true })) {
    const path = join(copy, 'site', file);
    if (statSync(path).isFile()) kit.server.put(`/site/${file}`, readFileSync(path));
  }
});
afterAll(() => rmSync(copy, { recursive: true, force: true }));

/** Answers one question for each mark: `+` right, `-` wrong, `0` passed. Gives each sum's first number. */
async function answer(scope, marks) {
  const firsts = [];
  for (const mark of marks) {
    const [first, total] = (await textOf(scope, 'prompt')).match(/\d+/g).map(Number);
    await (mark === '0' ? press(scope, 'pass') : enter(scope, total - first + Number(mark === '-')));
    firsts.push(first);
  }
  return firsts;
}

test('a missing registry line and missing texts are type errors', () => {
  for (const registry of ['settings', 'records', 'facts', 'summaries', 'marking', 'packing'])
    expect(errorsWhenIncomplete).toContain(`src/engine/games/${registry}.ts(`);
  expect(errorsWhenIncomplete).toMatch(/locales\/teacher\/index\.ts.*missing-number/);
  expect(errorsWhenIncomplete).toMatch(/ui\/game\/game-frame\.tsx.*missingTitle/);
  expect(errorsWhenIncomplete).toContain("'../../locales/english/missing'");
});

test('the project still type-checks, keeps its layers and keeps the release', async () => {
  const folders = ['src/engine/games', 'src/components/missing-number', 'src/locales/teacher'];
  const [types, lint] = await Promise.all([runTool(copy, 'tsc', '--noEmit'), runTool(copy, 'eslint', ...folders)]);
  expect([types, lint]).toEqual(['', '']);
  await runTool(copy, 'depcruise', 'src');
  writeFileSync(
    join(copy, 'test/released/program.ts'),
    `\nexport const added: kit.MissingNumberElement = document.createElement('missing-number');
     added.addEventListener('math-end', ({ detail }) => detail.session.settings.questionCount);`,
    { flag: 'a' },
  );
  await run(copy, 'npm', 'run', 'check:release');
});

test.each(['missing-number.js', 'math-game-elements.js'])('%s plays it from a div, and analyses it', async file => {
  const div = '<div data-math-element="missing-number" data-question-count="2"></div>';
  const page = await kit.open(div, { head: `<script src="/site/${file}"></script>` });
  await press(page, 'start');
  await answer(page, '+-');
  expect([await textOf(page, 'result'), await textOf(page, 'line')]).toEqual(['1 of 2 right', 'Numbers found: 1']);
});

test('the player gives it a language and a theme', async () => {
  const page = await kit.visit('/site/play.html?game=missing-number&lang=de&theme=chalkboard');
  expect([await textOf(page, 'title'), await page.title()]).toEqual(['de Missing Number', 'de Missing Number']);
  expect(await styleOf(part(page, 'frame'), 'border-top-width')).toBe('6px');
});

test('it goes from the builder, through a pupil’s link and Hand in, to the class report', async () => {
  const builder = await kit.visit('/site/build.html?ask-name');
  await builder.getByRole('radio', { name: 'Missing Number' }).check();
  await builder.getByRole('radio', { name: '20', exact: true }).check();
  expect(await builder.textContent('#mark')).toContain('numbers found out of 5.');
  expect(await builder.textContent('#summary')).toMatch(
    /Pupils type the number that completes each sum\b[^]+\d+ \+ \?/,
  );
  await builder.getByLabel('Number of sums').fill('4');
  await builder.frameLocator('#preview iframe').getByLabel('What is your name?').waitFor();

  const pupil = await kit.visit(await builder.inputValue('#link'));
  await pupil.getByLabel('What is your name?').fill('Zoë');
  await buttonNamed(pupil, 'Next').click();
  await press(pupil, 'start');
  const firsts = await answer(pupil, '++');
  await pupil.reload();
  await buttonNamed(pupil, 'Yes').click();
  await part(pupil, 'answer').waitFor();
  firsts.push(...(await answer(pupil, '+0')));
  await buttonNamed(pupil, 'Hand in').click();
  const text = await copiedText(pupil);

  const report = await kit.visit('/site/class.html');
  await report.getByLabel('Paste results').fill(text);
  await buttonNamed(report, 'Add').click();
  expect(await report.textContent('#activity-1 h3')).toBe('1. Missing Number: hard · 4 sums');
  const cells = await report.locator('#activity-1 tbody tr > *').allTextContents();
  expect(cells).toEqual(['Zoë', '75%', '3 of 4', 'finished', '1', expect.stringMatching(/\d{4}$/)]);
  expect(await report.textContent('#activities')).toContain('A Missing Number’s mark is');
  await report.locator('[data-fact]').first().waitFor();

  const csv = await download(report, buttonNamed(report, 'CSV by answer'));
  const rows = parse(csv.bytes.toString(), { header: true, skipEmptyLines: true }).data;
  expect(rows.map(row => [row.Question, row['Right answer'], row.Given])).toEqual(
    firsts.map((first, i) => [`${first} plus what equals 20`, `${20 - first}`, i < 3 ? `${20 - first}` : '']),
  );
});

test.each(VERSIONS)('its SCORM %s package resumes, and gives a mark and each answer', async version => {
  const pupil = await course.open(version, 'game=missing-number&pass-mark=60');
  await pupil.start();
  const [first] = await answer(pupil.frame, '+0');
  const asked = await textOf(pupil.frame, 'prompt');
  await pupil.reopen();
  expect(await pupil.result()).toEqual(['20', 'incomplete']);
  await expect.poll(() => textOf(pupil.frame, 'prompt')).toBe(asked);
  await answer(pupil.frame, '-++');
  expect(await pupil.result()).toEqual(['60', 'passed']);

  const stored = await pupil.stored();
  expect(stored['cmi.interactions.0.id']).toBe(`add_${first}_${10 - first}_second`);
  const responses = Object.keys(stored).filter(key => key.endsWith('_response'));
  expect(responses.map(key => key.split('.')[2])).toEqual(['0', '2', '3', '4']);
  const { attempts } = await pupil.frame.locator('missing-number').evaluate(game => game.getSession());
  expect(attempts[1]).toMatchObject({ asked: 'second', blank: true, given: -1, correct: false });
});
