import { describe, expect, test } from 'vitest';
import { readResultCode } from '../../src/engine';
import de from '../../src/locales/languages/de';
import { pupil as dePupil } from '../../src/locales/languages/pupil/de';
import { LANGUAGES } from '../../scripts/project.js';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import {
  answerProblem,
  answerPuzzle,
  call,
  part,
  pick,
  press,
  sessionOf,
  textOf,
  pressKeys,
} from '../../test/support/play';
import { choose, copiedText, finish, giveName, NAMED } from '../../test/support/pupil';
import { buttonNamed, SITES } from '../../test/support/site';
import { storedSessions } from '../../test/support/stored';

const kit = useBrowser();

const HOSTILE = `"Tom" & 'Jo' <b>x</b></script><!-- $&`;

const play = (query, options, site = SITES.server) => kit.visit(`${site}play.html?${query}`, options);
const attributesOf = game =>
  game.evaluate(element => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])));

describe.each(Object.entries(SITES))('from %s', (_, site) => {
  test('plays the game of its address, filling the window', { tags: 'quick' }, async () => {
    const page = await play('game=mathmatic-race&tables=7,8&seed=week-3&target=2&round-seconds=off', {}, site);
    await press(page, 'start');
    expect(await page.locator('mathmatic-race').boundingBox()).toEqual({ x: 0, y: 0, width: 1100, height: 800 });
    await answerProblem(page);
    await answerProblem(page);
    expect(await sessionOf(page)).toMatchObject({ outcome: 'won', seed: 'week-3', settings: { tables: [7, 8] } });
    expect(await buttonNamed(page, 'Hand in').count()).toBe(0);
    await press(page, 'again');
    expect((await sessionOf(page)).outcome).toBe('playing');
  });

  test('a reload offers the same puzzle, with its first pick', { tags: 'quick' }, async () => {
    const page = await play('game=math-game', {}, site);
    await press(page, 'start');
    await answerPuzzle(page);
    await pick(page, 2);
    const [{ id }, asked] = [await sessionOf(page), await textOf(page, 'prompt')];
    await page.reload();
    await choose(page, 'Carry on');
    await expect.poll(() => textOf(page, 'prompt')).toBe(asked);
    expect(await sessionOf(page)).toMatchObject({ id, attempts: [{ correct: true }], position: { pick: 2 } });
  });

  test('loads a language and a theme', { tags: 'quick' }, async () => {
    const page = await play('game=math-game&lang=de_at&theme=Chalkboard&ask-name', {}, site);
    await page.getByLabel(dePupil.playAskName).fill('Jörg');
    await buttonNamed(page, de.next).click();
    expect(await textOf(page, 'title')).toBe(de.bondTitle);
    expect(await page.title()).toBe(de.bondTitle);
    expect(await page.getAttribute('html', 'lang')).toBe('de-AT');
    expect(await page.getAttribute('link[href^=themes]', 'href')).toBe('themes/chalkboard.css');
  });
});

describe('the address', () => {
  test('gives the page nothing but known parameters, as text', async () => {
    const text = encodeURIComponent(HOSTILE);
    const others = 'onclick=x&style=color:red&id=x&strings=x&tables=7&fbclid=1&__proto__=1&preview';
    const page = await play(`game=math-game&title=${text}&seed=${text}&${others}`);
    await part(page, 'start').waitFor();
    const attributes = await attributesOf(page.locator('math-game'));
    expect(attributes).toEqual({ seed: HOSTILE, size: 'fill' });
    expect([await page.title(), await page.textContent('h1')]).toEqual([HOSTILE, HOSTILE]);
  });

  test('is read as people type it', async () => {
    const page = await play('Game=MathMatic-Race+&amp;roundSeconds=45s&Tables=7+–+9&operations=+,-&locked');
    await press(page, 'start');
    expect((await sessionOf(page)).settings).toMatchObject({
      roundSeconds: 45,
      tables: [7, 8, 9],
      operations: ['add', 'subtract'],
      locked: true,
    });
  });

  test.each([
    ['', ['“game” must be math-game, math-quiz, mathmatic-race, or mystery-number.']],
    ['game=script', ['“game”']],
    ['game=mathmatic-race&target=many&tables=100', ['“target” must be a whole number from 1 to 1000.', '“tables”']],
    ['game=math-game&theme=../x&lang=../../x', ['“lang”', '“theme”']],
    [`game=math-game&title=${'x'.repeat(101)}`, ['“title” must be at most 100 characters.']],
    ['game=mystery-number&operations=halve', ['“operations” leaves nothing to ask']],
  ])('names each bad parameter of "%s"', async (query, causes) => {
    const page = await play(query);
    const message = await page.getByRole('alert').textContent();
    for (const cause of causes) expect(message).toContain(cause);
    expect(await page.locator('[size], script[src*="x.js"], link[href*="x.css"]').count()).toBe(0);
  });

  test('falls back to English for a language with no file', async () => {
    const page = await play('game=math-game&lang=tlh');
    expect(await textOf(page, 'title')).toBe('Math Game');
    expect(await page.getAttribute('html', 'lang')).toBe('en');
  });

  test('may set the size', async () => {
    const page = await play('game=math-game&size=640x480');
    await part(page, 'start').waitFor();
    expect(await page.locator('math-game').boundingBox()).toEqual({ x: 230, y: 0, width: 640, height: 480 });
  });
});

describe('a reload', () => {
  test('brings a race back paused, with the time that was left', async () => {
    const page = await play('game=mathmatic-race', { clock: true });
    await press(page, 'start');
    await page.clock.runFor(3000);
    await answerProblem(page);
    await page.clock.runFor(12_000);
    const asked = await textOf(page, 'prompt');
    await page.reload();
    await choose(page, 'Carry on');
    await expect.poll(() => textOf(page, 'prompt')).toBe('Paused');
    expect((await sessionOf(page)).position.msLeft).toBe(18_000);
    await press(page, 'start');
    await page.clock.runFor(3000);
    expect(await textOf(page, 'prompt')).toBe(asked);
  });

  test('may start afresh, and leaves nothing that outlasts the tab', async () => {
    const page = await play('game=math-game');
    await press(page, 'start');
    await answerPuzzle(page);
    await page.reload();
    await choose(page, 'Start afresh');
    await page.reload();
    await part(page, 'start').waitFor();
    const stored = await page.evaluate(async () => [localStorage.length, await indexedDB.databases()]);
    expect([await sessionOf(page), stored]).toEqual([null, [0, []]]);
  });

  test('resumes no game of another address', async () => {
    const page = await play('game=math-game&seed=a');
    await press(page, 'start');
    await page.goto(page.url().replace('seed=a', 'seed=b'));
    await part(page, 'start').waitFor();
    expect(await sessionOf(page)).toBeNull();
  });

  test.each(['{"version":1,"sess', '{"version":2}', 'null'])('starts afresh, with a notice, from %s', async damage => {
    const page = await play('game=math-game');
    await part(page, 'start').waitFor();
    await page.evaluate(text => sessionStorage.setItem('math-game-play?game=math-game#', text), damage);
    await page.reload();
    await expect.poll(() => page.textContent('header [role=status]')).toBe('Your last game could not be opened.');
    await press(page, 'start');
    expect(await page.textContent('header [role=status]')).toBe('');
  });

  test('opens what version 1 stored', async () => {
    const session = {
      format: 'math-game-session',
      version: 1,
      id: 'kept',
      game: 'math-game',
      seed: 'week-3',
      player: 'Zoë',
      settings: { questions: 2 },
      startedAt: '2026-03-02T09:15:00.000Z',
      activeMs: 900,
      revision: 3,
      outcome: 'ended',
      position: { index: 0 },
      attempts: [],
    };
    const page = await play(NAMED);
    await page.evaluate(
      text => {
        const key = 'math-game-play?ask-name=true&game=math-game&questions=2&seed=week-3';
        sessionStorage.setItem(key, 'Zoë');
        sessionStorage.setItem(`${key}#zoë`, text);
      },
      JSON.stringify({ version: 1, session, drill: null, handedIn: true }),
    );
    await page.reload();
    await buttonNamed(page, 'Yes').click();
    await buttonNamed(page, 'Hand in').waitFor();
    await expect.poll(() => sessionOf(page)).toMatchObject({ id: 'kept' });
    expect(await storedSessions(page)).toMatchObject([{ id: 'kept', player: 'Zoë' }]);
  });

  test('with a name asks first, and keeps each child’s game apart', async () => {
    const page = await play(NAMED);
    await giveName(page, '  Zoë ');
    await press(page, 'start');
    await answerPuzzle(page);
    const { id } = await sessionOf(page);

    await page.reload();
    await page.getByText('Are you still Zoë?').waitFor();
    expect(await page.locator('math-game').count()).toBe(0);
    await buttonNamed(page, 'Yes').click();
    await expect.poll(() => sessionOf(page)).toMatchObject({ id, player: 'Zoë' });

    await page.reload();
    await buttonNamed(page, 'No').click();
    await giveName(page, 'Sam');
    await press(page, 'start');
    expect(await sessionOf(page)).toMatchObject({ player: 'Sam', attempts: [] });

    await buttonNamed(page, 'Not Sam?').click();
    await giveName(page, 'zoë');
    await choose(page, 'Yes');
    await expect.poll(() => sessionOf(page)).toMatchObject({ id, attempts: [{ correct: true }] });
  });

  test('asks too when the name came from the address', async () => {
    const page = await play('game=math-game&player=Ali');
    await press(page, 'start');
    await page.reload();
    await buttonNamed(page, 'Not Ali?').waitFor();
    await choose(page, 'Carry on');
    await expect.poll(() => sessionOf(page)).toMatchObject({ player: 'Ali', outcome: 'playing' });
  });
});

describe('ask-name', () => {
  test('wants a name that fits, then hands the keyboard to the game', { tags: 'quick' }, async () => {
    const page = await play(NAMED);
    await giveName(page, ' \u200b');
    expect(await page.getByRole('alert').textContent()).toBe('What is your name?');
    await giveName(page, 'x'.repeat(101));
    expect(await page.getByRole('alert').textContent()).toBe('at most 100 characters');
    await giveName(page, HOSTILE);
    await page.locator('[part~=start]:focus').waitFor();
    expect(await sessionOf(page)).toBeNull();
    await pressKeys(page, 'Enter');
    expect((await sessionOf(page)).player).toBe(HOSTILE);
  });

  test.each(['never', 'during', 'after'])('hands in the game and not its drill (reload: %s)', async when => {
    const page = await play(NAMED);
    const reloadIf = async now => {
      if (now !== when) return;
      await page.reload();
      await buttonNamed(page, 'Yes').click();
      await expect.poll(() => sessionOf(page)).not.toBeNull();
    };
    await finish(page);
    const graded = await sessionOf(page);
    await press(page, 'practise');
    await reloadIf('during');
    await expect.poll(() => sessionOf(page)).toMatchObject({ practiceOf: graded.id });
    await answerPuzzle(page);
    await reloadIf('after');
    await choose(page, 'Hand in');
    expect(readResultCode(await copiedText(page)).value).toMatchObject([{ id: graded.id, revision: graded.revision }]);
  });
});

describe('in a frame', () => {
  const framed = (query, attributes) =>
    kit.open(`<input autofocus><iframe src="/site/play.html?${query}" width="600" ${attributes}></iframe>`, {
      head: '<script>sent = []; onmessage = event => sent.push(event.data)</script>',
    });
  const lastHeight = page => page.evaluate(() => window.sent.at(-1)?.height);

  test('plays at a fixed height, sandboxed, and takes no focus on load', { tags: 'quick' }, async () => {
    const page = await framed(`${NAMED}&title=Week+3`, 'height="350" sandbox="allow-scripts"');
    const frame = page.frameLocator('iframe');
    await frame.getByLabel('What is your name?').waitFor();
    expect(await page.evaluate(() => document.activeElement.localName)).toBe('input');
    await finish(frame);
    expect(await frame.locator('html').evaluate(html => html.scrollHeight)).toBe(350);
    await choose(frame, 'Hand in');
    expect(readResultCode(await copiedText(frame)).value).toMatchObject([{ player: 'Zoë', outcome: 'finished' }]);
  });

  test('asks Canvas for the height that it needs, and then for no more', async () => {
    const page = await framed('game=math-game&title=Week+3', 'height="150"');
    const frame = page.frameLocator('iframe');
    await expect.poll(() => lastHeight(page)).toBeGreaterThan(500);
    const height = await lastHeight(page);
    await page.locator('iframe').evaluate((element, value) => (element.height = value), height);
    await press(frame, 'start');
    await answerPuzzle(frame);
    expect(await page.evaluate(() => window.sent.at(-1))).toEqual({ subject: 'lti.frameResize', height });
    expect(Math.floor((await frame.locator('math-game').boundingBox()).height)).toBe(500);
  });

  test('does not ask a tall frame to shrink', async () => {
    const page = await framed('game=math-game', 'height="700"');
    await expect.poll(() => lastHeight(page)).toBe(700);
  });
});

test.each(LANGUAGES)('the end of a game and its hand-in fit 320 px in "%s", and runs in its direction', async lang => {
  const { default: table } = await import(`../../src/locales/languages/${lang}.ts`);
  const { default: texts } = await import(`../../src/locales/languages/${lang}.ts`);
  const page = await play(`${NAMED}&lang=${lang}`, { viewport: { width: 320, height: 568 } });
  await page.getByLabel(texts.playAskName).fill('Zoë');
  await buttonNamed(page, table.next).click();
  await press(page, 'start');
  await call(page, 'end');
  const sizes = () =>
    page.locator('html').evaluate(({ dir, scrollWidth, scrollHeight }) => [dir, scrollWidth, scrollHeight]);
  await buttonNamed(page, texts.playHandIn).waitFor();
  expect(await sizes()).toEqual([table.direction, 320, 568]);
  await choose(page, texts.playHandIn);
  await buttonNamed(page, texts.handInDone).waitFor();
  expect(await sizes()).toEqual([table.direction, 320, 568]);
  expect(await part(page, 'frame').evaluate(frame => frame.scrollWidth - frame.clientWidth)).toBe(0);
});

test.each([
  ['', 'light'],
  ['', 'dark'],
  ['chalkboard', 'light'],
  ['playful', 'dark'],
  ['corporate', 'dark'],
])('axe finds nothing on any screen (theme "%s", %s)', async (theme, colorScheme) => {
  // A further theme changes only colours.
  const rules = theme || colorScheme === 'dark' ? ['color-contrast', 'link-in-text-block'] : undefined;
  const page = await play(`${NAMED}&title=Week+3&theme=${theme}`, { colorScheme });
  await giveName(page, '');
  expect(await axeViolations(page, rules)).toEqual([]);
  await finish(page);
  expect(await axeViolations(page, rules)).toEqual([]);
  await choose(page, 'Hand in');
  await copiedText(page);
  await choose(page, 'Erase');
  expect(await axeViolations(page, rules)).toEqual([]);
  await choose(page, 'Not Zoë?');
  await giveName(page, 'Zoë');
  await buttonNamed(page, 'Yes').waitFor();
  expect(await axeViolations(page, rules)).toEqual([]);
  await choose(page, 'Yes');
  await page.reload();
  await buttonNamed(page, 'Yes').waitFor();
  expect(await axeViolations(page, rules)).toEqual([]);
  await page.goto(`${page.url()}&questions=0`);
  await page.getByRole('alert').waitFor();
  expect(await axeViolations(page, rules)).toEqual([]);
});
