import { describe, expect, test } from 'vitest';
import { pageHtml, useBrowser } from '../support/browser';
import { THEMES, setStyles } from '../support/looks';
import { call, part, press, readCards } from '../support/play';
import { raceWith, tablesRace } from '../support/sample-games';
import { openScreen, openEmptyPage, resize, show, MANY_SCREENS } from '../support/screens';

const kit = useBrowser();

const PHONE = { width: 320, height: 568 };
const STRIP = { width: 1024, height: 350 };
const EVERY_THEME = Object.entries({ default: '', ...THEMES });

const ESSENTIALS = ['card', 'prompt', 'explanation', 'answer', 'submit', 'key', 'number', 'next'];

/** The parts that the window, a bar `covered` pixels high or the game's frame cuts off. The game may be in an iframe. */
function cutOff(scope, names = [...ESSENTIALS, 'feedback'], covered = 0) {
  return scope.locator(names.map(name => `[part~="${name}"]`).join()).evaluateAll((elements, bar) => {
    const frame = elements[0].closest('[part~="frame"]').getBoundingClientRect();
    const offset = frameElement?.getBoundingClientRect().top ?? 0;
    const first = Math.max(0, bar - offset, frame.top);
    const last = Math.min(innerHeight, parent.innerHeight - offset, frame.bottom);
    return elements
      .map(element => ({ name: element.part[0], box: element.getBoundingClientRect() }))
      .filter(({ box }) => box.height > 0 && (box.top < first - 1 || box.bottom > last + 1))
      .map(({ name, box }) => `${name} at ${Math.round(box.top)}–${Math.round(box.bottom)}`);
  }, covered);
}

const QUESTIONS = [
  'math-game: after a miss',
  'math-game: hard',
  'math-game: lesson',
  'math-game: hard lesson',
  'mathmatic-race: steady',
  'mathmatic-race: show me',
  'mathmatic-race: lesson',
  'mathmatic-race: pictures',
  'math-quiz: lesson',
  'math-quiz: pictures',
  'math-quiz: missing number',
  'math-quiz: steady',
  'mystery-number: non-numeric input',
  'mystery-number: impossible result',
  'mystery-number: own number',
];

const PLACES = [
  ['320×568 at the default size', PHONE, '', null],
  ["320×568 inside the page's margins", PHONE, 'main { margin: 8px }', null],
  ['320×568 filled', PHONE, 'main { height: 100vh }', 'fill'],
  ['1024×350 filled', STRIP, 'main { height: 100vh }', 'fill'],
];

test('question, field and keys are in view together, in small windows and every theme', MANY_SCREENS, async () => {
  const page = await openEmptyPage(kit, { viewport: PHONE });
  for (const screen of QUESTIONS) {
    await show(page, screen);
    for (const [place, viewport, pageCss, size] of PLACES) {
      await resize(page, viewport, size);
      for (const [theme, css] of EVERY_THEME) {
        await setStyles(page, `${pageCss} ${css}`);
        await part(page, 'frame').evaluateAll(([frame]) => [window, frame].forEach(box => box.scrollTo(0, 0)));
        expect.soft(await cutOff(page), `${screen}, ${place}, ${theme}`).toEqual([]);
      }
    }
  }
});

test.for([
  ['1024×350', STRIP],
  ['640×360', { width: 640, height: 360 }],
  ['320×568', PHONE],
])('play scrolls a %s window to the question and its keys', MANY_SCREENS, async ([, viewport]) => {
  const page = await openEmptyPage(kit, { viewport, css: 'main { margin: 300px 0 } html { scroll-behavior: smooth }' });
  for (const screen of [...QUESTIONS, 'mystery-number: think', 'mystery-number: step']) {
    await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
    await show(page, screen);
    expect.soft(await cutOff(page, [...ESSENTIALS, 'feedback', 'timer']), screen).toEqual([]);
  }
});

describe.for([
  ['a laptop', { width: 1366, height: 650 }, { width: 900, height: 666 }],
  ['a phone', { width: 360, height: 560 }, { width: 340, height: 500 }],
])('in an LMS’s frame, 260 px down the page of %s', ([, viewport, { width, height }]) => {
  const BAR = 60;

  async function open(tag, attributes, size = 'fill') {
    const game = `<style>html, body { height: 100%; margin: 0 }</style><${tag} size="${size}" ${attributes}></${tag}>`;
    const page = await kit.open(
      `<nav style="position:fixed;inset:0 0 auto;height:${BAR}px;background:grey"></nav>
      <iframe src="${kit.server.put('/game.html', pageHtml(game))}" style="margin:252px 0;border:0" width="${width}" height="${height}"></iframe>`,
      { viewport, clock: true },
    );
    return [page, page.frameLocator('iframe')];
  }

  test('Start shows every number', async () => {
    const [, game] = await open('math-game', '');
    await press(game, 'start');
    expect(await cutOff(game, ESSENTIALS, BAR)).toEqual([]);
  });

  test('Start brings the title of a game that fits back from under the bar', async () => {
    const [page, game] = await open('math-game', '', '500');
    await page.evaluate(() => scrollTo(0, 400));
    await press(game, 'start');
    expect(await cutOff(game, [...ESSENTIALS, 'end'], BAR)).toEqual([]);
  });

  test('Start and Resume show the problem, the timer and the keypad', async () => {
    const [page, game] = await open('mathmatic-race', 'keypad="on"');
    await press(game, 'start');
    await page.clock.runFor(3000);
    expect(await cutOff(game, [...ESSENTIALS, 'timer'], BAR)).toEqual([]);
    await call(game, 'restore', raceWith(20));
    await page.evaluate(() => scrollTo(0, 0));
    await press(game, 'start');
    expect(await cutOff(game, [...ESSENTIALS, 'timer'], BAR)).toEqual([]);
  });

  test('the trick shows its question and keypad', async () => {
    const [, game] = await open('mystery-number', 'keypad="on" difficulty="easy"');
    await press(game, 'start');
    await readCards(game, 7);
    expect(await cutOff(game, ESSENTIALS, BAR)).toEqual([]);
  });
});

describe('a box that has more to scroll to', () => {
  const arrows = page => part(page, 'more').filter({ visible: true });

  test('shows an arrow, which scrolls it and goes at the end', async () => {
    const page = await openScreen(kit, 'math-game: details');
    await expect.poll(() => arrows(page).count()).toBe(1);
    await arrows(page).click();
    expect(
      await part(page, 'frame')
        .first()
        .evaluate(frame => frame.scrollTop),
    ).toBeGreaterThan(200);
    await part(page, 'download').scrollIntoViewIfNeeded();
    await expect.poll(() => arrows(page).count()).toBe(0);
  });

  test('follows the text size, and a game that fits has no arrow', async () => {
    const page = await openScreen(kit, 'mathmatic-race: calm');
    await page.evaluate(() => new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn))));
    expect(await arrows(page).count()).toBe(0);
    await setStyles(page, 'html { font-size: 200% }');
    await expect.poll(() => arrows(page).count()).toBe(1);
  });

  test.for([
    ['a long grid', 'session-analysis: tables 1 to 99', PHONE, 'size="auto"'],
    [
      'a wide grid',
      'session-analysis: empty',
      PHONE,
      'size="auto"',
      tablesRace(null, 200, { sums: '0-20', operations: 'add', noRepeats: true }),
    ],
    ['a dialog', 'mathmatic-race: settings', { width: 640, height: 300 }, 'size="auto"'],
  ])('shows an arrow within itself: %s', async ([, screen, viewport, size, sessions]) => {
    const page = await openEmptyPage(kit, { viewport });
    await show(page, screen, size);
    if (sessions) await page.locator('main > *').evaluate((element, value) => (element.sessions = value), sessions);
    await expect.poll(() => arrows(page).count()).toBe(1);
    const isWithin = await arrows(page).evaluate(arrow => {
      const [inner, outer] = [arrow, arrow.closest('.scrolls')].map(each => each.getBoundingClientRect());
      return (
        inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom
      );
    });
    expect(isWithin).toBe(true);
  });
});
