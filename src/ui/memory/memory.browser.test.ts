import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SCRIPT, useBrowser } from '../../../test/support/browser';
import {
  answerProblem,
  answerPuzzle,
  call,
  part,
  press,
  puzzleNumber,
  sessionOf,
  textOf,
} from '../../../test/support/play';
import { recordOf } from '../../../test/support/records';
import { bondGame } from '../../engine';

const kit = useBrowser();

const KEY = 'math-game-memory:zoë';
const BONDS = '<math-game adaptive remember player="Zoë" seed="week-3"></math-game>';
const RACE =
  '<mathmatic-race adaptive remember player="Zoë" tables="1-12" round-seconds="off" seed="week-3"></mathmatic-race>';
const UNSAVED = 'Your facts cannot be saved here.';
const VERSION_1 = readFileSync(new URL('../../../test/fixtures/memory-v1.json', import.meta.url), 'utf8');

const stored = page => page.evaluate(() => ({ ...localStorage }));
const boxes = async page =>
  Object.fromEntries(Object.entries(JSON.parse((await stored(page))[KEY]).facts).map(([id, [box]]) => [id, box]));
const shown = (page, state) => page.locator(`[part~="${state}"] .sum`).allTextContents();
const setAttribute = (page, ...pair) =>
  page.locator('math-game').evaluate((game, [name, value]) => game.setAttribute(name, value), pair);

/** Opens a page on which `script` runs before the elements load. */
const openAfter = (script, body) => kit.open(body, { clock: true, head: `<script>${script}</script>${SCRIPT}` });
const openStoring = (text, body = BONDS) =>
  openAfter(`localStorage[${JSON.stringify(KEY)}] ??= ${JSON.stringify(text)}`, body);

/** Plays one right and one wrong answer, ends the game, and opens the memory. */
async function playAndLook(page) {
  await press(page, 'start');
  const asked = [await answerPuzzle(page), await answerPuzzle(page, false)];
  await press(page, 'end');
  expect(await textOf(page, 'result')).toBe('1 of 2 right');
  await press(page, 'memory-toggle');
  return asked;
}

describe('adaptive', () => {
  test.each([
    ['<math-game>', BONDS, answerPuzzle, 20],
    ['the race', RACE, answerProblem, 20],
  ])('in %s a miss comes back, and another device carries on alike', async (_, body, answer, turns) => {
    const page = await kit.open(body, { clock: true });
    const fact = asked => String(asked).split(' ').sort().join();
    await press(page, 'start');
    const missed = await answer(page, false);
    const session = await sessionOf(page);
    const other = await kit.open(body, { clock: true });
    await call(other, 'restore', { ...session, attempts: [], earlier: { answered: 1, correct: 0 } });
    if (body === RACE) await press(other, 'start');
    const [here, there] = [[], []];
    for (let turn = 0; turn < turns; turn++) {
      here.push(await answer(page));
      there.push(await answer(other));
    }
    expect(here.map(fact)).toContain(fact(missed));
    expect(there).toEqual(here);
  });
});

describe('remember', () => {
  test('a miss is asked first on the next day, and a fact is known after two good days', async () => {
    const page = await kit.open(BONDS, { clock: true });
    const [made, missed] = await playAndLook(page);
    expect(await shown(page, 'known')).toEqual([]);
    expect(await shown(page, 'learning')).toEqual([made, missed].sort((a, b) => a - b).map(String));
    await page.clock.setFixedTime(new Date('2026-03-03T10:00:00Z'));
    await page.reload();
    await press(page, 'start');
    expect(await answerPuzzle(page)).toBe(missed);
    for (let turn = 0; turn < 20 && (await answerPuzzle(page)) !== made; turn++);
    expect(await boxes(page)).toMatchObject({ [`bond_${missed}`]: 1, [`bond_${made}`]: 2 });
    await press(page, 'end');
    await press(page, 'memory-toggle');
    expect(await shown(page, 'known')).toEqual([`${made}`]);
  });

  test('a version 1 memory is shown, and leads the race', async () => {
    const page = await openStoring(VERSION_1, RACE);
    await press(page, 'memory-toggle');
    expect(await part(page, 'memory-count').allTextContents()).toEqual(['Still learning: 3', 'Known: 4']);
    expect(await shown(page, 'learning')).toEqual(['13', '42 ÷ 6', '7 × 8']);
    await press(page, 'start');
    expect(await textOf(page, 'prompt')).toMatch(/^(7 × 8|8 × 7)$/);
  });

  test('each player has a memory, however the name is typed', async () => {
    const page = await openStoring(VERSION_1);
    await press(page, 'memory-toggle');
    await setAttribute(page, 'player', 'Sam');
    await expect.poll(() => textOf(page, 'memory-note')).toBe('Nothing saved yet.');
    await setAttribute(page, 'player', ' ZOE\u0308 ');
    await expect.poll(() => part(page, 'memory-fact').count()).toBe(7);
  });

  test('erasing takes two presses in different places, and leaves other players alone', async () => {
    const page = await openStoring(VERSION_1);
    await page.evaluate(() => localStorage.setItem('math-game-memory:sam', 'kept'));
    await press(page, 'memory-toggle');
    await part(page, 'memory-erase').dblclick();
    expect(await stored(page)).toHaveProperty([KEY], VERSION_1);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect.poll(() => textOf(page, 'memory-note')).toBe('Nothing saved yet.');
    expect(await stored(page)).toEqual({ 'math-game-memory:sam': 'kept' });
    expect(await page.locator('[part="memory-toggle"]:focus').count()).toBe(1);
  });

  test('the erase button does not slide under the finger that reveals it', async () => {
    const page = await openStoring(VERSION_1, BONDS.replace('remember', 'remember size="500x1000"'));
    await page.setViewportSize({ width: 600, height: 1100 });
    await press(page, 'memory-toggle');
    const pressed = await part(page, 'memory-erase').boundingBox();
    await press(page, 'memory-erase');
    expect((await part(page, 'memory-confirm').boundingBox()).y).toBeGreaterThanOrEqual(pressed.y + pressed.height);
  });

  test('after a game the panel follows `player`, names them, and erases only their facts', async () => {
    const page = await openStoring(VERSION_1);
    for (const method of ['start', 'end']) await call(page, method);
    await page.evaluate(text => localStorage.setItem('math-game-memory:<b>sam', text), VERSION_1);
    for (const name of ['memory-toggle', 'memory-erase']) await press(page, name);
    expect(await textOf(page, 'memory-toggle')).toBe('My facts on this device (Zoë)');
    await setAttribute(page, 'player', '<b>Sam');
    expect(await textOf(page, 'memory-toggle')).toBe('My facts on this device (<b>Sam)');
    expect(await part(page, 'memory-confirm').isVisible()).toBe(false);
    for (const name of ['memory-toggle', 'memory-erase', 'memory-confirm']) await press(page, name);
    expect(await stored(page)).toEqual({ [KEY]: VERSION_1 });
  });

  test('two tabs keep each other’s progress, and an erased memory stays erased', async () => {
    const first = await kit.open(BONDS);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await setAttribute(second, 'seed', 'other');
    for (const tab of [first, second]) await press(tab, 'start');
    const asked = new Set();
    for (const tab of [first, second, first, second, first]) {
      asked.add(`bond_${await answerPuzzle(tab)}`);
      for (const each of [first, second])
        await expect
          .poll(async () => Object.keys((await stored(each))[KEY] ? await boxes(each) : {}).sort())
          .toEqual([...asked].sort());
    }
    expect(asked.size).toBeGreaterThan(2);
    for (const name of ['end', 'memory-toggle', 'memory-erase', 'memory-confirm']) await press(second, name);
    await expect.poll(() => stored(first)).toEqual({});
    const last = await answerPuzzle(first);
    expect(Object.keys(await boxes(first))).toEqual([`bond_${last}`]);
  });

  test('restoring a record counts none of its answers again', async () => {
    const page = await kit.open(BONDS, { clock: true });
    await call(
      page,
      'restore',
      recordOf(bondGame, { adaptive: true, remember: true, player: 'Zoë' }, '+-+', { end: false }),
    );
    expect(await stored(page)).toEqual({});
    const asked = await answerPuzzle(page, false);
    expect(await boxes(page)).toEqual({ [`bond_${asked}`]: 0 });
  });

  test('without it on the element, storage is never touched, whatever a record says', async () => {
    const spy = `window.touched = 0; Object.defineProperty(window, 'localStorage', { get: () => void touched++ })`;
    const page = await openAfter(spy, BONDS.replace('remember', 'remember="false"'));
    await press(page, 'start');
    await answerPuzzle(page);
    await call(page, 'restore', recordOf(bondGame, { adaptive: true, remember: true }, '+-', { end: false }));
    await answerPuzzle(page, false);
    await press(page, 'end');
    expect(await textOf(page, 'result')).toBe('1 of 3 right');
    expect(await part(page, 'memory').count()).toBe(0);
    expect(await page.evaluate(() => window.touched)).toBe(0);
  });

  test('without adaptive it stores answers and changes no question', async () => {
    const plain = await kit.open('<math-game seed="week-3"></math-game>');
    const page = await openStoring(VERSION_1, BONDS.replace('adaptive', ''));
    for (const each of [plain, page]) await press(each, 'start');
    const asked = await answerPuzzle(page, false);
    expect(asked).toBe(await puzzleNumber(plain));
    expect((await boxes(page))[`bond_${asked}`]).toBe(0);
  });
});

describe('a page’s own `memoryStore`', () => {
  const openWith = store =>
    kit.open(`${BONDS}<script>document.querySelector('math-game').memoryStore = ${store}</script>`);

  test('leads the game and takes each answer, in place of the device', async () => {
    const page = await openWith(`window.store = {
      held: { Zoë: ${JSON.stringify(VERSION_1)} },
      load(player) { return this.held[player] },
      save(player, memory) { this.held[player] = memory },
    }`);
    const [first, missed] = await playAndLook(page);
    expect([first, await textOf(page, 'memory-toggle')]).toEqual([13, 'My facts (Zoë)']);
    expect(await page.evaluate(id => window.store.held['Zoë'].facts[id][0], `bond_${missed}`)).toBe(0);
    for (const name of ['memory-erase', 'memory-confirm']) await press(page, name);
    expect([await page.evaluate(() => window.store.held), await stored(page)]).toEqual([{ Zoë: null }, {}]);
  });

  test.each([
    ['throws', '{ load() {}, save() { throw new Error() } }'],
    ['rejects', '{ load() {}, save: () => Promise.reject(new Error()) }'],
    [
      'loads a promise, and so must not be written over',
      '{ load: async () => null, save() { localStorage.lost = 1 } }',
    ],
  ])('that %s stops no game, and the panel says so', async (_, store) => {
    const page = await openWith(store);
    await playAndLook(page);
    expect([await textOf(page, 'memory-note'), await stored(page)]).toEqual([UNSAVED, {}]);
  });
});

describe('storage that fails never stops a game', () => {
  test('blocked, in a sandboxed frame', async () => {
    const inner = kit.server.put('/sandboxed.html', `<meta charset="utf-8">${SCRIPT}${BONDS}`);
    const page = await kit.open(`<iframe sandbox="allow-scripts" width="600" height="600" src="${inner}"></iframe>`);
    const frame = page.frameLocator('iframe');
    await playAndLook(frame);
    expect(await textOf(frame, 'memory-note')).toBe(UNSAVED);
  });

  test('full', async () => {
    const fill = `for (let size = 2 ** 23; size >= 1; size /= 2) try { localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size) } catch {}`;
    const page = await openAfter(fill, BONDS);
    await playAndLook(page);
    expect(await textOf(page, 'memory-note')).toBe(UNSAVED);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['filler']);
  });

  test('damaged data gives way to a fresh memory', async () => {
    const page = await openStoring(VERSION_1.slice(0, 90));
    const [made, missed] = await playAndLook(page);
    expect(await boxes(page)).toEqual({ [`bond_${made}`]: 1, [`bond_${missed}`]: 0 });
  });

  test('a newer version is left untouched', async () => {
    const newer = '{"format":"math-game-memory","version":2,"cards":[]}';
    const page = await openStoring(newer);
    await playAndLook(page);
    expect(await textOf(page, 'memory-note')).toBe(UNSAVED);
    expect(await stored(page)).toEqual({ [KEY]: newer });
  });
});

test('memories that were kept apart under two spellings of a name are found, and become one', async () => {
  const memory = facts => JSON.stringify(JSON.stringify({ format: 'math-game-memory', version: 1, facts }));
  const page = await openAfter(
    `localStorage["math-game-memory:o'brien"] = ${memory({ add_1_2: [0, 5], add_2_2: [3, 5] })};
     localStorage['math-game-memory:\u200fo’brien'] = ${memory({ add_1_2: [4, 9], add_3_3: [0, 5] })};
     localStorage['math-game-memory:brien'] = ${memory({ add_9_9: [0, 5] })}`,
    BONDS.replace('Zoë', 'O´BRIEN'),
  );
  await press(page, 'start');
  const asked = await answerPuzzle(page, false);
  const after = await stored(page);
  expect(Object.keys(after).sort()).toEqual(['math-game-memory:brien', "math-game-memory:o'brien"]);
  expect(JSON.parse(after["math-game-memory:o'brien"]).facts).toEqual({
    add_1_2: [4, 9],
    add_2_2: [3, 5],
    add_3_3: [0, 5],
    [`bond_${asked}`]: [0, expect.any(Number)],
  });
});
