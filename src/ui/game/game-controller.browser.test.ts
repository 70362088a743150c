import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { answerPuzzle, call, cellsOf, eventTypes, part, press, sessionOf, textOf } from '../../../test/support/play';

const kit = useBrowser();

const setAttribute = (page, tag, name, value) =>
  page.locator(tag).evaluate((game, pair) => game.setAttribute(...pair), [name, value]);

describe.each(['math-game', 'math-quiz', 'mathmatic-race', 'mystery-number'])('<%s>', { tags: 'quick' }, tag => {
  const open = (attributes = '', options) => kit.open(`<${tag} ${attributes}></${tag}>`, { clock: true, ...options });

  test('start() and end() fire their events once, with a frozen record', async () => {
    const page = await open('player=" Zoë " size="640x480"');
    for (const method of ['end', 'start', 'start', 'end', 'end']) await call(page, method);
    expect(await eventTypes(page)).toEqual(['math-start', 'math-end', 'math-start', 'math-end']);
    const [first, , second] = await page.evaluate(() =>
      window.events.map(({ session }) => Object.isFrozen(session.settings) && session),
    );
    expect(first).toMatchObject({
      format: 'math-game-session',
      version: 1,
      game: tag,
      player: 'Zoë',
      startedAt: '2026-03-02T10:00:00.000Z',
      outcome: 'playing',
    });
    expect([first.id === second.id, first.seed === second.seed, 'size' in first.settings]).toEqual([
      false,
      false,
      false,
    ]);
  });

  test('a bad attribute takes the place of Start until it is corrected', async () => {
    const page = await open('difficulty="expert"');
    const message = '“difficulty” must be easy, medium, or hard.';
    expect([await textOf(page, 'error'), await part(page, 'start').count()]).toEqual([message, 0]);
    await expect(call(page, 'start')).rejects.toThrow(message);
    await setAttribute(page, tag, 'difficulty', '');
    expect([await part(page, 'error').count(), await part(page, 'start').count()]).toEqual([0, 1]);
  });

  test('a bad attribute or record never costs the game in progress', async () => {
    const page = await open();
    await press(page, 'start');
    const session = await sessionOf(page);
    await setAttribute(page, tag, 'size', 'huge');
    await expect(call(page, 'start')).rejects.toThrow('“size” must be auto, fill, or pixels from 100 to 4000');
    const other = {
      ...session,
      game: tag === 'math-game' ? 'mystery-number' : 'math-game',
      position: {},
      settings: {},
    };
    for (const [record, cause] of [
      [null, 'not a game session'],
      [{ ...session, version: 3 }, 'newer version 3'],
      [{ ...session, attempts: [1] }, 'attempts[0]'],
      [other, 'another game'],
    ]) {
      await expect(call(page, 'restore', record)).rejects.toThrow(cause);
    }
    expect([await sessionOf(page), await eventTypes(page)]).toEqual([session, ['math-start']]);
  });

  test('a changed rule waits for the next game, and the size applies at once', async () => {
    const page = await open('difficulty="easy"');
    await press(page, 'start');
    await setAttribute(page, tag, 'difficulty', 'hard');
    await setAttribute(page, tag, 'size', '640 × 480');
    expect([(await sessionOf(page)).settings.difficulty, await page.locator(tag).boundingBox()]).toMatchObject([
      'easy',
      { width: 640, height: 480 },
    ]);
    await call(page, 'end');
    await press(page, 'again');
    expect((await sessionOf(page)).settings.difficulty).toBe('hard');
  });

  test('removing an attribute that has the name of a method leaves the method', async () => {
    const page = await open('start end');
    await page
      .locator(tag)
      .evaluate(game => ['start', 'end', 'restore', 'getSession', 'host'].forEach(name => game.removeAttribute(name)));
    for (const method of ['start', 'end']) await call(page, method);
    expect((await sessionOf(page)).outcome).toBe('ended');
  });

  test('a page can cancel New Game', async () => {
    const page = await open();
    await page.evaluate(() => addEventListener('math-again', event => event.preventDefault()));
    for (const method of ['start', 'end']) await call(page, method);
    await press(page, 'again');
    expect((await sessionOf(page)).outcome).toBe('ended');
  });
});

test.each([
  ['mathmatic-race target="12abc"', '“target” must be a whole number from 1 to 1000.'],
  ['mathmatic-race round-seconds="2"', '“round-seconds” must be a whole number from 5 to 3600 or off.'],
  ['mathmatic-race tables="0"', '“tables” must be numbers from 1 to 99, like 2, 5, 7-9.'],
  ['mathmatic-race sums="0-2"', '“sums” must be a range within 0-1000 whose top is 3 or more, like 10-20.'],
  ['mathmatic-race operations="<b>"', '“operations” must be one or more of add, subtract, multiply, and divide.'],
  ['mathmatic-race facts="7x8, 1/2 = ?/5"', '“facts”, line 2: “1/2 = ?/5” has no whole answer of 0 or more.'],
  ['math-quiz facts="7 × 8 = 54"', '“facts”, line 1: “7 × 8 = 54” has a wrong answer.'],
  ['math-quiz facts="7x8; <b>x</b>"', '“<b>x</b>” cannot be read. “facts” must be a list of 1 to 100 questions'],
  ['math-quiz question-seconds="1"', '“question-seconds” must be a whole number from 2 to 120 or off.'],
  ['mathmatic-race symbols="x"', '“symbols” must be two signs, like · :.'],
  [`math-game player="${'x'.repeat(101)}"`, '“player” must be at most 100 characters.'],
  ['mystery-number operations="halve"', '“operations” leaves nothing to ask.'],
])('<%s> says what it accepts', async (markup, message) => {
  expect(await textOf(await kit.open(`<${markup}>`), 'error')).toContain(message);
});

test.each([
  ['', 300, 500],
  ['200px', 200, 200],
  ['fill', 300, 400],
])('size="%s" in a 300 × 400 box is %i × %i', async (size, width, height) => {
  const page = await kit.open(`<div style="width:300px;height:400px"><math-game size="${size}"></math-game></div>`);
  expect(await part(page, 'frame').boundingBox()).toMatchObject({ width, height });
});

test('size="auto" is as tall as its content', async () => {
  const page = await kit.open('<math-game size="auto" questions="1"></math-game>');
  await press(page, 'start');
  await answerPuzzle(page);
  expect(
    await part(page, 'frame')
      .first()
      .evaluate(frame => [frame.offsetWidth, frame.scrollHeight - frame.clientHeight]),
  ).toEqual([1084, 0]);
});

test('`math-answer` carries the attempt that ends the record', async () => {
  const page = await kit.open('<math-game></math-game>');
  await press(page, 'start');
  const expected = await answerPuzzle(page);
  expect(
    await page.evaluate(() =>
      window.events.slice(1).map(({ attempt, session }) => attempt === session.attempts[0] && attempt.expected),
    ),
  ).toEqual([expected]);
});

test.each([
  ['the last `math-answer`', ['math-answer']],
  ['`math-end`', ['math-end']],
  ['both', ['math-answer', 'math-end']],
])('start() inside %s begins one game, after every listener has heard the old one end', async (_, types) => {
  const page = await kit.open('<math-game questions="1"></math-game>');
  await page
    .locator('math-game')
    .evaluate((game, all) => all.forEach(type => game.addEventListener(type, () => game.start())), types);
  await press(page, 'start');
  await answerPuzzle(page);
  await call(page, 'start');
  const events = await page.evaluate(() => window.events.map(({ type, session }) => [type.slice(5), session.id]));
  const ids = [...new Set(events.map(([, id]) => id))];
  expect(events.map(([type, id]) => `${type} ${ids.indexOf(id)}`)).toEqual([
    'start 0',
    'answer 0',
    'end 0',
    'start 1',
    'end 1',
    'start 2',
  ]);
  expect((await sessionOf(page)).id).toBe(ids[2]);
});

test('a plain file with no charset plays from disk with the one script, and asks for nothing else', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'math-game-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync('dist/math-game-elements.js', join(folder, 'kit.js'));
  writeFileSync(join(folder, 'page.html'), '<script src="kit.js"></script><math-game questions="1"></math-game>');
  const page = await kit.visit('about:blank');
  const requests = [];
  page.on('request', request => requests.push(request.url().split('/').pop()));
  await page.goto(pathToFileURL(join(folder, 'page.html')).href);
  await press(page, 'start');
  await answerPuzzle(page);
  const result = await textOf(page, 'result');
  await press(page, 'details');
  expect([result, await cellsOf(page).filter({ hasText: /✓|~/ }).textContent()]).toEqual([
    '1 of 1 right',
    expect.stringMatching(/✓|~/),
  ]);
  expect(requests).toEqual(['page.html', 'kit.js']);
});
