import { expect, test } from 'vitest';
import { axeViolations } from '../../../test/support/axe';
import { useBrowser } from '../../../test/support/browser';
import { setStyles, styleOf } from '../../../test/support/looks';
import { answerProblem, answerPuzzle, enter, part, press, readCards, textOf } from '../../../test/support/play';

const kit = useBrowser();

const STATES = ['playing', 'after-correct', 'after-wrong', 'over', 'won'];

/** The frame's states and the character's mood. The host's `:state()` must agree with the frame. */
const reaction = page =>
  page.locator('body > :first-child').evaluate((host, all) => {
    const statesOf = name => [...host.shadowRoot.querySelector(`[part~=${name}]`).part].slice(1);
    const agrees = all.every(state => host.matches(`:state(${state})`) === statesOf('frame').includes(state));
    return agrees ? `${statesOf('frame').join(' ')}: ${statesOf('character')}` : 'the host disagrees';
  }, STATES);

/** The animations under way, with how long each lasts. */
const motions = page =>
  page
    .locator('body > :first-child')
    .evaluate(({ shadowRoot }) =>
      shadowRoot.getAnimations().map(each => [each.animationName, each.effect.getComputedTiming().endTime]),
    );

/** Holds every animation at its start, so that a slow machine sees it too. */
const HELD = () => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { animation-play-state: paused !important }');
  document.body.firstElementChild.shadowRoot.adoptedStyleSheets.push(sheet);
};

test.each([
  ['math-quiz', 'questions="4"', answerProblem],
  ['math-game', 'questions="4" name="mark"', answerPuzzle],
  ['mathmatic-race', 'target="3" round-seconds="off"', answerProblem],
])('the frame and the character of %s follow the game', { tags: ['quick'] }, async (tag, attributes, answer) => {
  const page = await kit.open(`<${tag} ${attributes}></${tag}>`);
  await part(page, 'start').waitFor();
  const seen = [await reaction(page)];
  await press(page, 'start');
  for (const right of [true, false, true, true]) {
    seen.push(await reaction(page));
    await answer(page, right);
  }
  expect([...seen, await reaction(page)]).toEqual([
    ': waiting',
    'playing: waiting',
    'playing after-correct: cheering',
    'playing after-wrong: thinking',
    'playing after-correct: cheering',
    'over won: celebrating',
  ]);
  await press(page, 'again');
  expect(await reaction(page)).toBe('playing: waiting');
});

test.each([
  ['', 'over: cheering'],
  ['pass-mark="50"', 'over won: celebrating'],
  ['pass-mark="51"', 'over: cheering'],
])('half marks with “%s” end as “%s”', async (attributes, expected) => {
  const page = await kit.open(`<math-quiz questions="2" ${attributes}></math-quiz>`);
  await press(page, 'start');
  for (const right of [true, false]) await answerProblem(page, right);
  expect(await reaction(page)).toBe(expected);
});

test('a trick responds to its reveal, and not during the next one', async () => {
  const page = await kit.open('<mystery-number difficulty="easy"></mystery-number>');
  await press(page, 'start');
  const { result } = await readCards(page, 7);
  await enter(page, 9999);
  expect(await reaction(page)).toBe('playing after-wrong: thinking');
  await enter(page, result);
  expect(await reaction(page)).toBe('playing after-correct: cheering');
  await press(page, 'again');
  expect(await reaction(page)).toBe('playing: waiting');
});

test('with marks at the end, no state, face or run gives one away', async () => {
  const page = await kit.open('<math-quiz feedback="end"></math-quiz>');
  await press(page, 'start');
  for (const right of [false, true, true, true]) {
    await answerProblem(page, right);
    const cheers = await page.locator('[part=run], [part=burst]').count();
    expect([await reaction(page), cheers]).toEqual(['playing: waiting', 0]);
  }
});

test('runs of 3, 5 and 10 are noticed, move no key, and go away when broken', async () => {
  const page = await kit.open('<math-quiz keypad="on"></math-quiz>', { viewport: { width: 320, height: 600 } });
  await press(page, 'start');
  const placed = () =>
    Promise.all(['keypad', 'title'].map(name => part(page, name).boundingBox())).then(JSON.stringify);
  const [badges, notices, places] = [[], [], new Set([await placed()])];
  for (const right of [...Array(11).fill(true), false]) {
    await answerProblem(page, right);
    badges.push(...(await part(page, 'run').allTextContents()));
    notices.push(...(await part(page, 'run-notice').allTextContents()));
    places.add(await placed());
  }
  expect(badges.join()).toBe('3,4,5,6,7,8,9,10,11');
  expect(notices).toEqual(['3 in a row!', '5 in a row!', '10 in a row!']);
  expect(places.size).toBe(1);
});

test('a right answer bursts for under 400 ms, and `--math-motion` sets the length', async () => {
  const page = await kit.open('<math-quiz></math-quiz>', { reducedMotion: 'no-preference' });
  await press(page, 'start');
  await page.evaluate(HELD);
  await answerProblem(page);
  const lengths = Object.fromEntries(await motions(page));
  expect(lengths.burst).toBe(375);
  expect(Math.max(...Object.values(lengths))).toBeLessThan(400);
  await setStyles(page, ':root { --math-motion: 0s }');
  await answerProblem(page);
  expect((await motions(page)).filter(([, ms]) => ms > 0)).toEqual([]);
});

test('the score counts up over its true text, and the stars arrive one by one', async () => {
  const page = await kit.open('<math-quiz questions="4"></math-quiz>', { reducedMotion: 'no-preference' });
  await press(page, 'start');
  await setStyles(page, ':root { --math-motion: 1000s }');
  for (let i = 0; i < 4; i++) await answerProblem(page);
  const drawn = () => part(page, 'result').locator('i').getAttribute('data-text');
  await expect.poll(drawn).toBe('0 of 4 right');
  expect(await textOf(page, 'result')).toBe('4 of 4 right');
  const stars = (await motions(page)).filter(([name]) => name === 'earn').map(([, ms]) => ms / 1e6);
  expect(stars).toEqual([2.5, 3.5, 4.5]);
  await part(page, 'result').evaluate(result => result.getAnimations({ subtree: true })[0].finish());
  await expect.poll(drawn).toBe('');
  expect(await styleOf(part(page, 'result').locator('span span'), 'opacity')).toBe('1');
});

test.each(['math-game', 'math-quiz', 'mathmatic-race', 'mystery-number'])(
  '%s shows a page’s mascot and content',
  async tag => {
    const mascot = '<svg slot="character" viewBox="0 0 9 9" width="900"><circle r="9" /></svg>';
    const page = await kit.open(
      `<${tag}>${mascot}<p slot="welcome">Hello</p><a slot="result" href="#next">Onwards</a></${tag}>`,
    );
    const shown = () =>
      page.locator(tag).evaluate(host => ({
        ours: host.shadowRoot.querySelector('[name=character] svg').checkVisibility(),
        mascot: Math.round(host.firstElementChild.getBoundingClientRect().width),
        texts: [...host.children]
          .filter(each => each.checkVisibility())
          .map(each => each.textContent)
          .join(''),
      }));
    await part(page, 'start').waitFor();
    expect(await shown()).toEqual({ ours: false, mascot: 144, texts: 'Hello' });
    await press(page, 'start');
    expect(await shown()).toEqual({ ours: false, mascot: 44, texts: '' });
    await page.locator(tag).evaluate(game => game.end());
    expect(await shown()).toEqual({ ours: false, mascot: 125, texts: 'Onwards' });
  },
);

test('a brand that sets only a dark accent can read what got better', async () => {
  const page = await kit.open(
    '<main><h1>Sums</h1><math-quiz questions="2" style="--math-accent: #003"></math-quiz></main>',
  );
  await press(page, 'start');
  for (const right of [true, true]) await answerProblem(page, right);
  expect(await textOf(page, 'improvement')).toBe('Every answer right!');
  expect(await axeViolations(page)).toEqual([]);
});
