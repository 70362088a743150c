import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { answerPuzzle, call, part, press, sessionOf, textOf, cellsOf } from '../../../test/support/play';
import { recordOf } from '../../../test/support/records';
import { allTablesRace } from '../../../test/support/sample-games';
import { topicQuiz } from '../../../test/support/topic-records';
import { bondGame, raceGame } from '../../engine';

const kit = useBrowser();

async function showing(sessions, attributes = '', options) {
  const page = await kit.open(`<session-analysis ${attributes}></session-analysis>`, options);
  await page.locator('session-analysis').evaluate((analysis, value) => (analysis.sessions = value), sessions);
  return page;
}

const linesOf = scope => part(scope, 'line').allTextContents();
const zoe = recordOf(raceGame, { id: 'z', player: 'Zoë', tables: '7 8' }, '+-~+');
const sam = recordOf(
  raceGame,
  { id: 's', player: '<b>Sam</b>', tables: '7 8', seed: 'other', difficulty: 'hard' },
  '++',
);

test.each([[undefined], [[]], ['']])('with %j it says that there is no session', async sessions => {
  const page = await showing(sessions);
  expect([await textOf(page, 'empty'), await part(page, 'download').count()]).toEqual(['No session to show yet.', 0]);
});

test('it follows a game that arrives later, and no other game or drill', async () => {
  const page = await kit.open('<session-analysis for="mine"></session-analysis>');
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      'afterbegin',
      '<math-game id="mine" questions="2"></math-game><math-game id="other"></math-game>',
    ),
  );
  const [game, analysis] = [page.locator('#mine'), page.locator('[for=mine]')];
  await press(game, 'start');
  const made = await answerPuzzle(game);
  await press(page.locator('#other'), 'start');
  await expect.poll(() => linesOf(analysis)).toContain(`Numbers you got correct: [${made}]`);
  const missed = await answerPuzzle(game, false);
  await press(game, 'practise');
  await answerPuzzle(game);
  expect((await linesOf(analysis)).slice(0, 2)).toEqual([
    `Numbers you got correct: [${made}]`,
    `Numbers you got wrong: [${missed}]`,
  ]);
  await press(game, 'again');
  expect(await linesOf(analysis)).toEqual(['Numbers you got correct: []', 'Numbers you got wrong: []']);
});

test('it catches up with a game that began before it, and follows a change of `for`', async () => {
  const page = await kit.open('<mathmatic-race id="race"></mathmatic-race>');
  await call(page, 'restore', { ...zoe, outcome: 'playing' });
  await page.evaluate(() =>
    document.body.insertAdjacentHTML('beforeend', '<session-analysis for="race"></session-analysis>'),
  );
  await expect.poll(() => linesOf(page)).toContain('Points: 3');
  await page.locator('[for]').evaluate(analysis => (analysis.for = 'nobody'));
  await expect.poll(() => linesOf(page)).toEqual([]);
  expect((await sessionOf(page)).id).toBe('z');
});

test('the fact grid is a table that tells its four states by mark and in words', async () => {
  const page = await showing([zoe]);
  const table = page.getByRole('table', { name: 'Multiplication' });
  expect([await table.getByRole('rowheader').allTextContents(), await table.getByRole('columnheader').count()]).toEqual(
    [['7', '8'], 12],
  );
  for (const [state, text] of [
    ['fluent', /^✓ \d+ times \d+: Fluent$/],
    ['slow', /^~.*Slow$/],
    ['missed', /^✕.*Missed$/],
    ['unasked', /^ \d.*Not yet asked$/],
  ]) {
    expect(await part(page, state).first().textContent()).toMatch(text);
  }
  expect(await textOf(page, 'legend')).toContain('over 6 seconds');
  expect([await part(page, 'chip').count(), await part(page, 'bar').count()]).toEqual([2, 4]);
  expect(await part(page, 'chip').first().textContent()).toContain(`= ${zoe.attempts[1].expected}`);
});

test('with 99 tables at 320 px the grid scrolls by itself, and prints whole', async () => {
  const page = await showing(allTablesRace(), '', {
    viewport: { width: 320, height: 600 },
  });
  expect(await cellsOf(page).count()).toBe(99 * 12);
  const hidden = () =>
    part(page, 'frame').evaluate(frame => [
      frame.scrollWidth - frame.clientWidth,
      frame.scrollHeight > frame.clientHeight,
    ]);
  expect(await hidden()).toEqual([0, true]);
  await page.setViewportSize({ width: 700, height: 600 });
  await page.emulateMedia({ media: 'print' });
  await expect.poll(hidden).toEqual([0, false]);
  expect((await part(page, 'frame').boundingBox()).height).toBeGreaterThan(
    (await part(page, 'facts').boundingBox()).height,
  );
});

test('a six-question quiz is a list, and not a grid of empty cells', async () => {
  const page = await showing(topicQuiz({ operations: 'add', sums: '0-20', questions: 6 }, '++-'));
  expect([await cellsOf(page).count(), await part(page, 'axis').count(), await part(page, 'unasked').count()]).toEqual([
    6, 0, 0,
  ]);
});

test(
  'each topic has a line with its misses as they were asked, and a weak one is named to practise',
  { tags: 'quick' },
  async () => {
    const session = topicQuiz({ topics: 'add-three, bonds-100', questions: 8 }, ({ asked }) =>
      asked === 'result' ? '+' : '-',
    );
    const page = await showing(session);
    await part(page, 'topics').waitFor();
    const texts = name => part(page, name).allTextContents();
    expect(await Promise.all(['topic-name', 'topic-score', 'chip', 'facts'].map(texts))).toEqual([
      ['Number bonds to 100', 'Adding three numbers'],
      ['0 of 4 right', '4 of 4 right'],
      ['Number bonds to 100'],
      [],
    ]);
    expect(await part(page, 'topic-misses').locator('u').allTextContents()).toEqual(
      session.attempts.filter(({ correct }) => !correct).map(({ expected }) => `${expected}`),
    );
  },
);

test('the topics and their names load only for a record that has some, in the page’s language', async () => {
  const head = ['locales/de', 'session-analysis'].map(
    name => `<script type="module" src="/dist/lazy/${name}.js"></script>`,
  );
  const page = await showing(zoe, 'lang="de"', { head: head.join('') });
  const later = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .filter(name => /features|topics/.test(name)),
    );
  await part(page, 'facts').waitFor();
  expect(await later()).toEqual([]);
  await page
    .locator('session-analysis')
    .evaluate((analysis, value) => (analysis.sessions = value), topicQuiz({ topics: 'bonds-100' }, '+'));
  await expect.poll(() => textOf(page, 'topic-name')).toBe('Ergänzen auf 100');
});

test('topics are grouped whichever game’s script came first', async () => {
  const page = await showing(topicQuiz({ topics: 'bonds-100', questions: 4 }, '+-'), '', {
    head: '<script src="/dist/math-game.js"></script>',
  });
  await part(page, 'topics').waitFor();
  expect([await cellsOf(page).count(), await textOf(page, 'topic-name')]).toEqual([0, 'Number bonds to 100']);
});

test('many records add up by player, each counted once, and names stay text', async () => {
  const page = await showing([
    zoe,
    sam,
    { ...zoe, revision: 0, attempts: [] },
    { ...zoe, id: 'z2', player: 'ZOË' },
    { ...zoe, id: 'd', practiceOf: 'z' },
  ]);
  expect((await linesOf(page)).slice(0, 3)).toEqual(['Points: 8', 'Rounds: 3', 'Accuracy: 80%']);
  const rows = await part(page, 'players').evaluate(table =>
    [...table.tBodies[0].rows].map(row => [...row.cells].slice(0, 3).map(cell => cell.textContent)),
  );
  expect(rows).toEqual([
    ['Zoë', '2', '6 of 8 right'],
    ['<b>Sam</b>', '1', '2 of 2 right'],
  ]);
});

test.each([
  ['seed="other"', 'Points: 2'],
  ['difficulty="Medium"', 'Points: 3'],
  ['seed="other" difficulty="easy"', undefined],
])('%s keeps only the matching records', async (attributes, line) => {
  expect((await linesOf(await showing(JSON.stringify([zoe, sam]), attributes)))[0]).toBe(line);
});

test('a bad record is named, and the others still show', async () => {
  const page = await showing([{ ...sam, version: 2 }, zoe, recordOf(bondGame, {}, '')]);
  expect(await textOf(page, 'error')).toBe('This record has the newer version 2.');
  expect([await part(page, 'heading').count(), await linesOf(page)]).toEqual([
    1,
    expect.arrayContaining(['Points: 3', 'Numbers you got wrong: []']),
  ]);
});

test('answers that a record dropped still count, and it says so', async () => {
  const lines = await linesOf(await showing({ ...sam, earlier: { answered: 8, correct: 3 } }));
  expect(lines).toEqual(
    expect.arrayContaining(['Points: 5', 'Accuracy: 50%', 'Earlier answers, saved without detail: 3 of 8 right']),
  );
});

test('"Download results" saves the record under the player and seed', async () => {
  const page = await showing([zoe]);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'download')]);
  expect([download.suggestedFilename(), JSON.parse(readFileSync(await download.path(), 'utf8'))]).toEqual([
    'Zoë-week-3.json',
    zoe,
  ]);
});

test('pointed at a game that is in a drill, it shows the game that the drill practises', async () => {
  const page = await kit.open(
    '<math-game id="a"></math-game><math-game id="b"></math-game><session-analysis for="a"></session-analysis>',
  );
  const [first, second, analysis] = ['#a', '#b', '[for]'].map(selector => page.locator(selector));
  await press(first, 'start');
  await answerPuzzle(first);
  await press(second, 'start');
  const missed = await answerPuzzle(second, false);
  for (const name of ['end', 'practise']) await press(second, name);
  await analysis.evaluate(element => element.setAttribute('for', 'b'));
  await expect
    .poll(async () => (await linesOf(analysis)).slice(0, 2))
    .toEqual(['Numbers you got correct: []', `Numbers you got wrong: [${missed}]`]);
});
