import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PARTS, without } from '../../scripts/build/locales.js';
import { ROOT } from '../../scripts/root.js';
import de from '../../src/locales/languages/de';
import { axeViolations } from '../support/axe';
import { pageHtml, SCRIPT, useBrowser } from '../support/browser';
import { answerProblem, answerPuzzle, call, enter, eventTypes, part, press, sessionOf, textOf } from '../support/play';
import { bondsPlayed, quizWith } from '../support/sample-games';
import { answerTo } from '../support/solve';
import { giveVoices, heard } from '../support/voices';
import { ALL_GAMES, GAME_TAGS, markup, playAll, playThrough } from './games';
import { STRICT_POLICY } from './pages';

const kit = useBrowser();

const FEATURES = '**/features/**';
const LOAD_FAILED = 'Part of this game did not load. Trying again…';
const QUIZ = '<math-quiz seed="lazy" questions="3" tables="7" adaptive remember teach speak></math-quiz>';

const lazy = (...names) => names.map(name => `<script type="module" src="/dist/lazy/${name}.js"></script>`).join('');

/** Opens a page, and lists the scripts that it asks for. `onFeature` answers the requests for features. */
async function open(body, head, { onFeature, headers, ...options } = {}) {
  const page = await kit.visit('about:blank', options);
  const scripts = [];
  page.on(
    'request',
    request => request.resourceType() === 'script' && scripts.push(request.url().replace(kit.server.origin, '')),
  );
  if (onFeature) await page.route(FEATURES, onFeature);
  await page.goto(kit.server.put('/lazy.html', pageHtml(body, head), headers));
  return { page, scripts };
}

const fail = route => route.abort();

/** Lets the features through, and runs the stopped clock until they have all been tried again. */
async function mend(page) {
  await page.unrouteAll();
  await expect.poll(() => page.clock.runFor(15_000).then(() => part(page, 'error').count())).toBe(0);
}

describe('a lazy module', () => {
  test.each(GAME_TAGS)('of <%s> reaches its first question in one request', { tags: ['quick'] }, async tag => {
    const held = [];
    const { page, scripts } = await open(markup(tag), lazy(tag), { onFeature: route => held.push(route) });
    await part(page, 'start').waitFor();
    expect(scripts).toEqual([`/dist/lazy/${tag}.js`]);
    await press(page, 'start');
    expect([await part(page, 'start').count(), await eventTypes(page)]).toEqual([0, ['math-start']]);
    await expect.poll(() => held.length).toBeGreaterThan(0);
  });

  test('plays every game to its analysis under a strict policy', { tags: ['quick'] }, async () => {
    const html = `<!doctype html>${lazy(...GAME_TAGS)}${ALL_GAMES}`;
    await playAll(await kit.visit(kit.server.put('/strict.html', html, { 'content-security-policy': STRICT_POLICY })));
  });

  test('works when its address has a query, and beside the single file', async () => {
    const { page } = await open(ALL_GAMES, '<script type="module" src="/dist/lazy/math-quiz.js?v=2"></script>');
    await playThrough(page, 'math-quiz');
    await page.addScriptTag({ url: '/dist/math-game-elements.js' });
    await playThrough(page, 'math-game');
  });

  test('loads what each attribute asks for before Start, and nothing more', async () => {
    const { page, scripts } = await open('<math-game></math-game>', lazy('math-game'));
    for (const [i, name] of ['teach', 'speak', 'adaptive'].entries()) {
      await page.locator('math-game').evaluate((game, attribute) => game.setAttribute(attribute, ''), name);
      await expect.poll(() => scripts.length).toBe(i + 2);
    }
  });

  test('teaches, speaks and chooses as the single file does', async () => {
    const play = async head => {
      const { page } = await open(QUIZ.replace('remember', ''), head);
      await giveVoices(page, [{ lang: 'en-GB' }]);
      await press(page, 'start');
      await part(page, 'speak').waitFor();
      const missed = await answerProblem(page, false);
      const explanation = await textOf(page, 'explanation');
      await enter(page, answerTo(missed));
      return [missed, explanation, await answerProblem(page), await answerProblem(page), (await heard(page))[0]];
    };
    expect(await play(lazy('math-quiz'))).toEqual(await play(SCRIPT));
  });

  test('names a bad setting and a misspelt attribute, and rejects a bad record in words', async () => {
    const { page } = await open('<math-game questions="lots"></math-game>', lazy('math-game'));
    expect(await textOf(page, 'error')).toBe('“questions” must be a whole number from 1 to 1000.');

    const other = (await open('<math-game></math-game>', lazy('math-game'))).page;
    await expect(call(other, 'restore', {})).rejects.toThrow('This is not a game session record.');

    const third = (await open('<math-game></math-game>', lazy('math-game'))).page;
    const warning = third.waitForEvent('console');
    await third.locator('math-game').evaluate(game => game.setAttribute('dificulty', 'easy'));
    expect((await warning).text()).toContain('Did you mean "difficulty"?');
  });

  test('of a language leaves the texts of lessons and results until a game needs them', async () => {
    const body = '<math-game lang="de" seed="lazy" questions="1"></math-game>';
    const { page, scripts } = await open(body, lazy('locales/de', 'math-game'));
    expect([await textOf(page, 'start'), scripts.length]).toEqual([de.start, 2]);
    await press(page, 'start');
    await press(page, 'end');
    await expect.poll(() => textOf(page, 'heading')).toBe(de.analysisTitle);
    const hasLessons = () => page.evaluate(() => 'teachOnes' in window.mathGameLocales.de);
    expect(await hasLessons()).toBe(false);
    await page.locator('math-game').evaluate(game => (game.teach = true));
    const loaded = without(de, {
      ...PARTS.daily,
      ...PARTS.factMap,
      ...PARTS.handIn,
      ...PARTS.equations,
      ...PARTS.lessons,
      ...PARTS.sheet,
      ...PARTS.topics,
      ...PARTS.board,
    });
    await expect.poll(() => page.evaluate(() => window.mathGameLocales.de)).toEqual(loaded);
  });
});

describe('when no feature loads', () => {
  test('a quiz is played, marked and saved, and the rest follows when it can', { tags: ['quick'] }, async () => {
    const { page } = await open(QUIZ, lazy('math-quiz'), { onFeature: fail, clock: true });
    expect(await textOf(page, 'error')).toBe(LOAD_FAILED);
    await press(page, 'start');
    const answer = answerTo(await answerProblem(page, false));
    expect(await textOf(page, 'feedback')).toBe(`Not quite. Type ${answer} to go on.`);
    await enter(page, answer);
    await answerProblem(page);
    await answerProblem(page);
    expect([await textOf(page, 'result'), await textOf(page, 'error')]).toEqual(['2 of 3 right', LOAD_FAILED]);
    expect(await eventTypes(page)).toEqual(['math-start', 'math-answer', 'math-answer', 'math-answer', 'math-end']);

    await mend(page);
    expect(await textOf(page, 'summary')).toContain('2 of 3 right');
    expect(await part(page, 'memory-fact').count()).toBe(3);
    await press(page, 'details');
    expect(await part(page, 'review').count()).toBe(1);
  });

  test('a stored game carries on', async () => {
    const { page } = await open(markup('math-game', 'adaptive'), SCRIPT);
    await press(page, 'start');
    await answerPuzzle(page);
    const stored = await sessionOf(page);
    const later = (
      await open(`<main><h1>Sums</h1>${markup('math-game')}</main>`, lazy('math-game'), { onFeature: fail })
    ).page;
    await call(later, 'restore', stored);
    await answerPuzzle(later);
    expect(await textOf(later, 'result')).toBe('2 of 2 right');
    expect(await axeViolations(later)).toEqual([]);
  });

  test('what is no record of the game is refused, and a sparse record waits for its checks', async () => {
    const { page } = await open(markup('math-game'), lazy('math-game'), { onFeature: fail, clock: true });
    const whole = bondsPlayed(2);
    for (const bad of [null, 'text', { ...whole, version: 2 }, { ...whole, game: 'math-quiz' }])
      await expect(call(page, 'restore', bad)).rejects.toThrow('not-record');
    const restored = call(page, 'restore', { ...whole, position: undefined });
    await part(page, 'error').waitFor();
    await mend(page);
    await restored;
    expect((await sessionOf(page)).position).toEqual({ index: 2, ms: 0, pick: null });
  });

  test.each(GAME_TAGS)('<%s> has all of its features after a retry', async tag => {
    const more = tag === 'mystery-number' ? '' : 'speak adaptive remember';
    const { page } = await open(markup(tag, more), lazy(tag), { onFeature: fail, clock: true });
    await call(page, 'start');
    await call(page, 'end');
    await part(page, 'error').waitFor();
    await mend(page);
    expect(await textOf(page, 'heading')).toBe('Game Session Data Analysed:');
    expect(await part(page, 'memory').count()).toBe(more ? 1 : 0);
  });

  test('the tables check starts after a retry', async () => {
    const quiz = '<math-quiz preset="tables-check"></math-quiz>';
    const { page } = await open(quiz, lazy('math-quiz'), { onFeature: fail, clock: true });
    await part(page, 'error').waitFor();
    await mend(page);
    await call(page, 'start');
    expect((await call(page, 'getSession')).settings.questions).toBe(25);
  });

  test('a dialog says so, closes, and has its contents later', async () => {
    const { page } = await open(markup('mathmatic-race'), lazy('mathmatic-race'), { onFeature: fail, clock: true });
    await press(page, 'help');
    expect(await textOf(part(page, 'dialog'), 'error')).toBe(LOAD_FAILED);
    await press(page, 'close');
    await mend(page);
    await press(page, 'help');
    expect(await textOf(page, 'instructions')).toContain('Race to 2 points!');
  });

  test('a bad setting still rejects, with its cause', async () => {
    const { page } = await open('<math-game questions="lots"></math-game>', lazy('math-game'), { onFeature: fail });
    expect(await textOf(page, 'error')).toBe(LOAD_FAILED);
    const cause = await page.locator('math-game').evaluate(game => game.start().catch(error => error.cause));
    expect(cause).toMatchObject({ code: 'setting', setting: 'questions' });
  });

  test('a removed game stops trying', async () => {
    const { page, scripts } = await open(markup('math-game', 'teach'), lazy('math-game'), {
      onFeature: fail,
      clock: true,
    });
    await part(page, 'error').waitFor();
    await page.locator('math-game').evaluate(game => game.remove());
    await page.clock.runFor(60_000);
    await page.addScriptTag({ url: '/dist/locales/de.js' });
    expect(scripts).toHaveLength(3);
  });
});

test('Start, pressed while a restore waits for its checks, carries the stored game on', async () => {
  const held = [];
  const { page } = await open(markup('math-quiz'), lazy('math-quiz'), {
    onFeature: route => held.push(route),
    clock: true,
  });
  await part(page, 'start').waitFor();
  const restored = call(page, 'restore', quizWith(15, { questionSeconds: 'off' }));
  await expect.poll(() => held.length).toBe(1);
  await press(page, 'start');
  await held[0].continue();
  await restored;
  await part(page, 'answer').waitFor();
  expect(await eventTypes(page)).not.toContain('math-start');
});

describe('when adaptive play is late', () => {
  async function openHeld(tag = 'math-game') {
    const held = [];
    const body = `<${tag} seed="lazy" adaptive remember></${tag}>`;
    const { page } = await open(body, lazy(tag), { onFeature: route => held.push(route), clock: true });
    await expect.poll(() => held.length).toBe(1);
    return { page, arrive: () => held[0].continue() };
  }

  test.each(['math-game', 'math-quiz', 'mathmatic-race'])('Start stays still in <%s> when it arrives', async tag => {
    const { page, arrive } = await openHeld(tag);
    const before = await part(page, 'start').boundingBox();
    await arrive();
    await part(page, 'memory-toggle').waitFor();
    expect((await part(page, 'start').boundingBox()).y).toBeCloseTo(before.y, 0);
  });

  test('two presses of Start give one game, which begins when it arrives', async () => {
    const { page, arrive } = await openHeld();
    await press(page, 'start');
    await page.clock.runFor(1000);
    await press(page, 'start');
    await arrive();
    await part(page, 'wins').waitFor();
    await answerPuzzle(page);
    expect(await eventTypes(page)).toEqual(['math-start', 'math-answer']);
    expect((await sessionOf(page)).position.deck.cards).toHaveLength(1);
  });

  test('the game begins after three seconds, and its earlier answers count when it arrives', async () => {
    const { page, arrive } = await openHeld();
    await press(page, 'start');
    await page.clock.runFor(3000);
    await part(page, 'wins').waitFor();
    const first = await answerPuzzle(page);
    const open = await textOf(page, 'prompt');
    await arrive();
    await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain(`bond_${first}`);
    expect(await textOf(page, 'prompt')).toBe(open);
    await answerPuzzle(page);
    const { attempts, position } = await sessionOf(page);
    expect([attempts.map(({ correct }) => correct), position.deck.cards.length]).toEqual([[true, true], 2]);
  });

  test('methods run in the order that they were called', async () => {
    const { page, arrive } = await openHeld();
    const outcome = page.locator('math-game').evaluate(async game => {
      game.start();
      game.end();
      window.called = true;
      return (await game.getSession()).outcome;
    });
    await expect.poll(() => page.evaluate(() => window.called)).toBe(true);
    await arrive();
    expect(await outcome).toBe('ended');
  });
});

describe('auto.js', () => {
  test('loads the tags and divs on the page, now and later, and no others', { tags: ['quick'] }, async () => {
    const { page, scripts } = await open(markup('math-game'), lazy('auto'));
    await part(page, 'start').waitFor();
    expect(scripts).toEqual(['/dist/lazy/auto.js', '/dist/lazy/math-game.js']);
    const div = '<div data-math-element=" Math-Quiz " data-questions="2" data-missing="operand"></div>';
    await page.evaluate(html => document.body.insertAdjacentHTML('beforeend', `<section>${html}</section>`), div);
    await playThrough(page, 'math-quiz');
    await playThrough(page, 'math-game');
    expect(scripts.filter(path => /race|mystery/.test(path))).toEqual([]);
  });

  test('tries an element again when it fails', async () => {
    const page = await kit.visit('about:blank', { clock: true });
    await page.route('**/math-game.js', fail);
    await Promise.all([
      page.waitForEvent('requestfailed'),
      page.goto(kit.server.put('/auto.html', pageHtml(markup('math-game'), lazy('auto')))),
    ]);
    await page.unrouteAll();
    await expect.poll(() => page.clock.runFor(15_000).then(() => part(page, 'start').count())).toBe(1);
    await playThrough(page, 'math-game');
  });
});

test('in a user’s bundler, a game’s import splits too, and still defines the analysis', async () => {
  const root = mkdtempSync(join(tmpdir(), 'math-bundler-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, 'main.js'), `import ${JSON.stringify(join(ROOT, 'dist/esm/math-game.js'))};`);
  const options = { write: false, modulePreload: false, rolldownOptions: { input: join(root, 'main.js') } };
  const { output } = await build({ root, configFile: false, logLevel: 'silent', build: options });
  for (const { fileName, code } of output) kit.server.put(`/${fileName}`, code);

  const [main] = output;
  const first = output.filter(chunk => chunk === main || main.imports.includes(chunk.fileName));
  const limit = parseInt(
    JSON.parse(readFileSync('.size-limit.json', 'utf8')).find(({ path }) => path.includes('math-game')).limit,
  );
  expect(first.reduce((bytes, { code }) => bytes + gzipSync(code, { level: 9 }).length, 0)).toBeLessThan(1000 * limit);

  const head = `<script type="module" src="/${main.fileName}"></script>`;
  const { page } = await open(`${markup('math-game')}<session-analysis></session-analysis>`, head);
  expect(await textOf(page, 'empty')).toBe('No session to show yet.');
  await playThrough(page, 'math-game');
});
