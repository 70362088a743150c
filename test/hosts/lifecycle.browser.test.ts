import { describe, expect, test } from 'vitest';
import { bondGame } from '../../src/engine';
import { SCRIPT, useBrowser } from '../support/browser';
import {
  answerProblem,
  answerPuzzle,
  call,
  eventTypes,
  part,
  pick,
  press,
  sessionOf,
  setHidden,
  textOf,
} from '../support/play';
import { recordOf } from '../support/records';
import { GAME_TAGS, markup } from './games';

const kit = useBrowser();

const COUNT_TIMERS = `<script>
  window.timers = new Set();
  for (const [set, clear] of [['setTimeout', 'clearTimeout'], ['setInterval', 'clearInterval'], ['requestAnimationFrame', 'cancelAnimationFrame']]) {
    const [start, stop] = [window[set], window[clear]];
    window[set] = (callback, ...rest) => {
      const id = start((...values) => {
        if (set !== 'setInterval') timers.delete(id);
        callback(...values);
      }, ...rest);
      timers.add(id);
      return id;
    };
    window[clear] = id => (timers.delete(id), stop(id));
  }
</script>`;

const openTimed = body => kit.open(body, { head: COUNT_TIMERS + SCRIPT, clock: true });
const timers = page => page.evaluate(() => window.timers.size);
const loadScript = page => page.addScriptTag({ url: '/dist/math-game-elements.js' });

/** The types of the listeners on the window and the document. */
async function listeners(page) {
  const devtools = await page.context().newCDPSession(page);
  const types = [];
  for (const expression of ['window', 'document']) {
    const { result } = await devtools.send('Runtime.evaluate', { expression });
    const found = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
    types.push(...found.listeners.map(({ type }) => type));
  }
  return types;
}

describe('properties set before the script arrives', () => {
  test.each([
    ['math-game', { questions: 3, doubles: true, difficulty: 'easy' }],
    ['mathmatic-race', { tables: [7, 8], roundSeconds: 10, target: 12, locked: true }],
    ['mystery-number', { operations: ['add', 'double'], difficulty: 'hard' }],
  ])('reach <%s>, and can be changed afterwards', async (tag, rules) => {
    const page = await kit.open(`<${tag}></${tag}>`, { head: '' });
    const game = page.locator(tag);
    const early = { ...rules, seed: 'early', player: 'Zoë', size: '400x450', strings: { start: 'Go' } };
    await game.evaluate((element, values) => void Object.assign(element, values), early);
    await loadScript(page);
    expect(await textOf(page, 'start')).toBe('Go');
    expect(await game.boundingBox()).toMatchObject({ width: 400, height: 450 });
    await game.evaluate(element => (element.strings = { start: 'Now' }));
    await expect.poll(() => textOf(page, 'start')).toBe('Now');
    await press(page, 'start');
    expect(await sessionOf(page)).toMatchObject({ seed: 'early', player: 'Zoë', settings: rules });
  });

  test('reach <session-analysis>', async () => {
    const page = await kit.open('<session-analysis></session-analysis>', { head: '' });
    const record = recordOf(bondGame, {}, '+');
    await page.locator('session-analysis').evaluate((element, value) => (element.sessions = [value]), record);
    await loadScript(page);
    expect(await textOf(page, 'summary')).toContain(`Numbers you got correct: [${record.attempts[0].expected}]`);
  });

  test('win over the attribute that they were set after', async () => {
    const page = await kit.open('<math-game seed="attribute"></math-game>', { head: '' });
    await page.locator('math-game').evaluate(game => (game.seed = 'property'));
    await loadScript(page);
    await press(page, 'start');
    expect((await sessionOf(page)).seed).toBe('property');
  });

  test('reach an element that joins the page only afterwards', async () => {
    const page = await kit.open('', { head: '' });
    const game = await page.evaluateHandle(() => Object.assign(document.createElement('math-game'), { seed: 'early' }));
    await loadScript(page);
    await game.evaluate(element => document.body.append(element));
    await press(page, 'start');
    expect((await sessionOf(page)).seed).toBe('early');
  });
});

describe.each(GAME_TAGS)('<%s> made by a script', tag => {
  test('can be started at once', async () => {
    const page = await kit.open('');
    await page.evaluate(name => document.body.appendChild(document.createElement(name)).start(), tag);
    await part(page, 'frame').waitFor();
    expect(await part(page, 'start').count()).toBe(0);
    expect(await eventTypes(page)).toEqual(['math-start']);
  });

  test('can be started before it joins the page', async () => {
    const page = await kit.open('');
    await page.evaluate(async name => {
      const game = Object.assign(document.createElement(name), { seed: 'early' });
      await game.start();
      document.body.append(game);
    }, tag);
    await part(page, 'frame').waitFor();
    expect(await sessionOf(page)).toMatchObject({ seed: 'early', outcome: 'playing' });
  });
});

describe('moved in mid-game', () => {
  const move = (page, tag) => page.locator(tag).evaluate(game => document.querySelector('aside').append(game));

  test('<math-game> keeps its puzzle and its pick, and marks the next answer once', async () => {
    const page = await kit.open('<math-game seed="host"></math-game><aside></aside>');
    await press(page, 'start');
    await answerPuzzle(page);
    await pick(page, 1);
    const asked = await textOf(page, 'prompt');
    await move(page, 'math-game');
    expect([await textOf(page, 'prompt'), await textOf(page, 'selected')]).toEqual([asked, '1']);
    await pick(page, 2);
    expect((await sessionOf(page)).attempts[1].operands).toEqual([1, 2]);
    expect((await eventTypes(page)).filter(type => type === 'math-answer')).toHaveLength(2);
  });

  test('the trick keeps its card', async () => {
    const page = await kit.open(`${markup('mystery-number')}<aside></aside>`);
    for (const name of ['start', 'next', 'next']) await press(page, name);
    const card = await textOf(page, 'card');
    await move(page, 'mystery-number');
    expect(await textOf(page, 'card')).toBe(card);
  });

  test('the race pauses, then goes on with the same problem and one timer', async () => {
    const page = await openTimed('<mathmatic-race seed="host"></mathmatic-race><aside></aside>');
    await press(page, 'start');
    await page.clock.runFor(3000 + 4000);
    await answerProblem(page);
    const asked = await textOf(page, 'prompt');
    for (let i = 0; i < 3; i++) await move(page, 'mathmatic-race');
    expect(await textOf(page, 'start')).toBe('Resume');
    expect(await timers(page)).toBe(0);
    await page.clock.runFor(60_000);
    await press(page, 'start');
    expect(await textOf(page, 'prompt')).toBe(asked);
    await page.clock.runFor(5000);
    expect(await timers(page)).toBe(1);
    expect((await sessionOf(page)).position.msLeft).toBe(21_000);
  });

  test('an analysis goes on following its game', async () => {
    const page = await kit.open(
      '<math-game id="g"></math-game><session-analysis for="g"></session-analysis><aside></aside>',
    );
    await press(page, 'start');
    for (const tag of ['session-analysis', 'math-game']) await move(page, tag);
    const asked = await answerPuzzle(page);
    await expect.poll(() => part(page, 'line').allTextContents()).toContain(`Numbers you got correct: [${asked}]`);
  });

  test('a game keeps its styles in another document, such as a pop-out window', async () => {
    const page = await kit.open(`${markup('math-game')}<iframe width="600" height="600"></iframe>`);
    await press(page, 'start');
    await page.locator('math-game').evaluate(game => frames[0].document.body.append(game));
    const frame = page.frames()[1];
    await answerPuzzle(frame);
    expect(await part(frame, 'frame').evaluate(element => getComputedStyle(element).display)).toBe('flex');
  });
});

describe.each([
  ['math-game', 'in a puzzle', answerPuzzle],
  ['mathmatic-race', 'in the countdown', () => {}],
  ['mathmatic-race', 'in a round', page => page.clock.runFor(4000).then(() => answerProblem(page))],
  ['mathmatic-race', 'at "Time\'s Up!"', page => page.clock.runFor(34_000)],
  ['mathmatic-race', 'with a dialog open', page => press(page, 'help')],
  ['mathmatic-race', 'after its end', page => press(page, 'end')],
  ['mystery-number', 'in a trick', page => part(page, 'choice').first().click()],
])('<%s> removed %s', (tag, _, play) => {
  test('leaves no timer, listener or event, and works when put back', async () => {
    const page = await openTimed('<main></main>');
    // Playwright adds listeners of its own when it first runs a script on an element.
    await page.locator('main').evaluate(() => {});
    const before = await listeners(page);
    const main = await page.locator('main').elementHandle();
    await main.evaluate((element, name) => {
      element.innerHTML = `<${name} id="game"></${name}><session-analysis for="game"></session-analysis>`;
    }, tag);
    await press(page, 'start');
    await play(page);
    expect(await listeners(page)).not.toEqual(before);
    const { id, attempts } = await sessionOf(page);
    await main.evaluate(element => {
      window.late = [];
      for (const type of ['start', 'answer', 'progress', 'end'])
        element.addEventListener(`math-${type}`, () => window.late.push(type));
      element.remove();
    });
    expect(await timers(page)).toBe(0);
    expect(await listeners(page)).toEqual(before);
    await setHidden(page, true);
    await setHidden(page, false);
    await page.clock.runFor(120_000);
    expect(await page.evaluate(() => window.late)).toEqual([]);

    await main.evaluate(element => document.body.append(element));
    expect(await sessionOf(page)).toMatchObject({ id, attempts });
    await call(page, 'end');
    await press(page, 'again');
    expect((await sessionOf(page)).id).not.toBe(id);
  });
});

describe('several games on a page', () => {
  test('two with one seed ask the same, and keep their own picks, scores and analyses', async () => {
    const pair = id =>
      `<math-game id="${id}" seed="host"></math-game><session-analysis for="${id}"></session-analysis>`;
    const page = await kit.open(pair('a') + pair('b'));
    const [a, b] = [page.locator('#a'), page.locator('#b')];
    for (const game of [a, b]) await press(game, 'start');
    await page.keyboard.press('4');
    expect([await part(a, 'selected').count(), await part(b, 'selected').count()]).toEqual([0, 1]);
    await page.keyboard.press('Backspace');
    const asked = [await answerPuzzle(a), await answerPuzzle(a)];
    expect([await answerPuzzle(b, false), await answerPuzzle(b, false)]).toEqual(asked);
    const lines = id => part(page.locator(`[for=${id}]`), 'line').allTextContents();
    await expect.poll(() => lines('a')).toContain(`Numbers you got correct: [${asked.join(', ')}]`);
    await expect.poll(() => lines('b')).toContain('Numbers you got correct: []');
    await expect.poll(() => lines('b')).toContain(`Numbers you got wrong: [${asked.join(', ')}]`);
  });

  test('two races keep their own seeds, choices, clocks and typing', async () => {
    const page = await openTimed('<mathmatic-race id="a"></mathmatic-race><mathmatic-race id="b"></mathmatic-race>');
    const [a, b] = [page.locator('#a'), page.locator('#b')];
    await press(a, 'settings');
    await a.getByRole('radio', { name: /^2/ }).check();
    await press(a, 'close');
    for (const race of [a, b]) {
      await press(race, 'start');
      await page.clock.runFor(5000);
    }
    await part(a, 'answer').fill('12');
    await answerProblem(b);
    expect(await part(a, 'answer').inputValue()).toBe('12');
    const [first, second] = await Promise.all([a, b].map(race => race.evaluate(game => game.getSession())));
    expect(first).toMatchObject({ attempts: [], position: { msLeft: 53_000 } });
    expect(second).toMatchObject({ attempts: [{ correct: true }], position: { msLeft: 28_000 } });
    expect(first.seed).not.toBe(second.seed);
    expect(first.id).not.toBe(second.id);
    await a.evaluate(race => race.remove());
    expect(await timers(page)).toBe(1);
  });
});
