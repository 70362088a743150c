import { describe, expect, test } from 'vitest';
import { pageHtml, useBrowser } from '../../../test/support/browser';
import { click } from '../../../test/support/click';
import { eventTypes, part, pressKeys, setHidden, textOf } from '../../../test/support/play';
import {
  addChild,
  answerFor,
  answerOne,
  answerSome,
  begin,
  call,
  headingOf,
  LAZY_MODULE,
  playThrough,
  practise,
  questionOn,
  sessionOf,
  SINGLE_FILE,
  tap,
  tapTopic,
  tileNames,
  untilHome,
  weekOf,
} from '../../../test/support/practice';
import { NOTHING_STORED, storedBy, storedSessions, untilStored } from '../../../test/support/stored';
import { giveVoices, heard } from '../../../test/support/voices';
import { PATH_TOPICS } from '../../engine/practice/stages';

const kit = useBrowser();
const open = (attributes = 'player="Zoë"', options = {}) =>
  kit.open(`<math-practice ${attributes}></math-practice>`, { head: SINGLE_FILE, clock: true, ...options });
const set = (page, props) =>
  page.locator('math-practice').evaluate((element, all) => void Object.assign(element, all), props);
const slowly = () => ({ right: true, ms: 30_000 });
const captions = (page, name = 'tile') => part(page, name).locator('.caption').allTextContents();

describe('alone on a page', () => {
  test.each([
    ['single file', SINGLE_FILE],
    ['lazy module', LAZY_MODULE],
  ])('the %s has every screen, and fires its events in order', { tags: 'quick' }, async (_, head) => {
    const page = await open('player="Zoë" minutes="1" topics="remainders, times-7"', { head });
    await begin(page);
    await answerOne(page, () => ({ right: false }));
    await page.clock.fastForward(1000);
    await tap(page, 'Back');
    await begin(page);
    await playThrough(page, slowly);
    expect(await textOf(page, 'result')).toBe('9 of 10 right');
    expect(await eventTypes(page)).toEqual([
      ...['math-start', 'math-answer', 'math-progress', 'math-progress'],
      ...Array(9).fill('math-answer'),
      'math-end',
    ]);
    await tap(page, 'Next');
    for (const [button, shown] of [
      ['My facts', 'facts'],
      ['Hand in', 'qr'],
      ['For grown-ups', 'past-week'],
    ]) {
      await tap(page, button);
      await part(page, shown).first().waitFor();
      await tap(page, 'Back');
    }
    await part(page, 'garden').waitFor();
  });

  test('the lazy module says when its features do not load, and shows each screen once they do', async () => {
    const page = await kit.visit('about:blank');
    // Each feature fails at its first address, and works at that of a retry.
    await page.route(/lazy\/features\/[^?]+$/, route => route.abort());
    await page.goto(
      kit.server.put(
        '/failing.html',
        pageHtml('<math-practice player="Zoë" topics="times-7"></math-practice>', LAZY_MODULE),
      ),
    );
    await page.getByText('did not load').waitFor();
    await practise(page, 1);
    for (const [button, shown] of [
      ['My facts', 'facts'],
      ['Hand in', 'result-item'],
      ['For grown-ups', 'past-week'],
    ]) {
      await tap(page, button);
      await part(page, shown).first().waitFor();
      await tap(page, 'Back');
    }
    await tap(page, 'Carry on');
    await answerOne(page, () => ({ right: false }));
  });

  test('a `<math-hand-in>` that follows it calls its result daily practice, in the page’s language', async () => {
    const head = ['math-practice', 'math-hand-in', 'locales/de'].map(name =>
      LAZY_MODULE.replace('math-practice', name),
    );
    const body =
      '<math-practice id="p" player="Zoë" topics="times-7"></math-practice><math-hand-in for="p" lang="de"></math-hand-in>';
    const page = await kit.open(body, { head: head.join('') });
    await begin(page);
    await answerOne(page);
    await call(page, 'end');
    await expect.poll(() => textOf(page, 'code-summary')).toMatch(/^Täglich üben · /);
  });

  test('with `player` it asks no name, and stores nothing before the first answer', async () => {
    const page = await open('player="Zoë" year="3"');
    await begin(page);
    await tap(page, 'Back');
    await call(page, 'start');
    await call(page, 'end');
    expect([await headingOf(page), await part(page, 'back').count()]).toEqual(['Zoë', 0]);
    await tap(page, 'For grown-ups');
    await page.getByText('Working on now').waitFor();
    expect(await page.getByRole('button', { name: /Erase|Change the name/ }).count()).toBe(0);
    expect(await storedBy(page)).toEqual(NOTHING_STORED);
  });

  test('an analysis, a map and hand-in follow it', async () => {
    const others = ['session-analysis', 'math-fact-map', 'math-hand-in'];
    const page = await kit.open(
      `<math-practice id="p" player="Zoë" topics="times-7"></math-practice>${others.map(tag => `<${tag} for="p"></${tag}>`).join('')}`,
      { head: SINGLE_FILE + others.map(tag => `<script src="/dist/${tag}.js"></script>`).join('') },
    );
    await call(page, 'start');
    await answerSome(page, 2);
    await call(page, 'end');
    const [analysis, map, handIn] = others.map(tag => page.locator(`body > ${tag}`));
    await expect.poll(() => textOf(analysis, 'summary')).toContain('2');
    await part(map, 'facts').first().waitFor();
    await part(handIn, 'qr').waitFor();
  });

  test.each([
    ['year="7"', '“year” must be a whole number from 1 to 6.'],
    ['topics="dubles-50"', 'Did you mean doubles-50?'],
  ])('with %s it names the mistake, and works once that is mended', async (attribute, message) => {
    const page = await open(`player="Zoë" ${attribute}`, { head: LAZY_MODULE });
    await expect.poll(() => textOf(page, 'error')).toContain(message);
    await expect(call(page, 'start')).rejects.toThrow(message);
    await set(page, { year: 2, topics: null });
    await begin(page);
  });

  test('warns of a misspelt attribute, and refuses to start for nobody', async () => {
    const page = await open('');
    const warning = page.waitForEvent('console');
    await page.locator('math-practice').evaluate(element => element.setAttribute('minuts', '3'));
    expect((await warning).text()).toContain('Did you mean "minutes"?');
    await expect(call(page, 'start')).rejects.toThrow('No child is chosen.');
    await expect(call(page, 'show', 'hom')).rejects.toThrow('one of: names, home');
  });
});

describe('answers', () => {
  const keyBoxes = page =>
    part(page, 'key').evaluateAll(keys => keys.map(key => JSON.stringify(key.getBoundingClientRect())));

  async function tapAnswer(page) {
    const answer = answerFor(await questionOn(page));
    for (const number of answer.split(' r ')) {
      for (const sign of number)
        await click(
          part(page, 'key')
            .filter({ hasText: sign === ' ' ? '␣' : sign })
            .first(),
        );
      await page.keyboard.press('Shift');
      await click(part(page, 'submit'));
    }
  }

  test('every topic can be answered on the keypad', { timeout: 600_000 }, async () => {
    const page = await open('player="Zoë" keypad="on" seed="a"');
    for (const { id } of PATH_TOPICS.filter(({ byHeart }) => !byHeart)) {
      await set(page, { topics: id });
      await call(page, 'start');
      await tapAnswer(page);
      expect((await sessionOf(page)).attempts, id).toMatchObject([{ correct: true }]);
    }
  });

  test.each([1, 6])('in Year %i the keys stay in place, and all is in view', async year => {
    const page = await open(`player="Zoë" keypad="on" seed="a" year="${year}"`);
    await begin(page);
    const first = await keyBoxes(page);
    expect(first).toHaveLength(year === 1 ? 11 : 14);
    for (let turn = 0; turn < 15; turn++) {
      await answerOne(page);
      expect(await keyBoxes(page)).toEqual(first);
      expect(await part(page, 'frame').evaluate(frame => frame.scrollHeight - frame.clientHeight)).toBe(0);
    }
  });

  test('the keyboard alone starts, answers and goes on after the end', async () => {
    const page = await open('player="Zoë" minutes="1" topics="negatives"');
    await part(page, 'start').press('Enter');
    for (let turn = 0; turn < 10; turn++) {
      await page.clock.fastForward(30_000);
      await pressKeys(page, ...answerFor(await questionOn(page)).replace('−', '-'), 'Enter');
    }
    expect(await textOf(page, 'result')).toBe('10 of 10 right');
    await pressKeys(page, 'Enter');
    await untilHome(page);
  });
});

describe('home', () => {
  test('a five-year-old sees seven topics, and all 72 on request', async () => {
    const page = await open('player="Zoë" year="1"');
    await untilHome(page);
    expect([await part(page, 'tile').count(), await captions(page, 'current')]).toEqual([
      7,
      ['Adding up to 10', 'Number bonds to 10'],
    ]);
    await tap(page, 'More topics');
    expect(new Set(await captions(page)).size).toBe(72);
    expect([
      await part(page, 'example').filter({ hasText: /\d|½/ }).count(),
      await part(page, 'counters').count(),
    ]).toEqual([70, 2]);
  });

  test('shows a practice that is half done, which looking at Hand in does not end', async () => {
    const page = await open('player="Zoë" topics="times-7"');
    await practise(page, 9);
    await page.getByRole('button', { name: 'Carry on 25%' }).waitFor();
    await tap(page, 'Hand in');
    await part(page, 'qr').waitFor();
    await tap(page, 'Back');
    await set(page, { topics: null });
    await begin(page);
    expect(await sessionOf(page)).toMatchObject({ assignedTopics: 'times-7', attempts: { length: 9 } });
    await call(page, 'end');
    await tap(page, 'Next');
    await page.getByRole('button', { name: 'Hand in Results to hand in: 1' }).waitFor();
  });

  test('other topics leave that practice open, and start their own', async () => {
    const page = await open('player="Zoë" topics="times-7"');
    await practise(page, 2);
    await set(page, { topics: 'year-1' });
    await tap(page, 'Today’s practice');
    await answerOne(page);
    await untilStored(page, 3);
    expect((await storedSessions(page)).map(({ outcome }) => outcome)).toEqual(['playing', 'playing']);
  });
});

describe('another day', () => {
  const logOf = async (page, answers) =>
    (await untilStored(page, answers)).log.map(([began, answered]) => [new Date(1000 * began).getUTCDate(), answered]);
  const shareOn = async page => Number(await page.getByRole('progressbar').getAttribute('aria-valuenow'));

  test.each([
    ['across midnight ticks both days, and goes on', '2026-03-03T00:01Z', 11],
    ['left open overnight logs the next answers on their own day, and begins again', '2026-03-03T08:00Z', 3],
  ])('a practice %s', async (_, later, share) => {
    const page = await open('player="Zoë" topics="times-7"', { timezoneId: 'UTC' });
    await page.clock.setSystemTime(new Date('2026-03-02T23:58Z'));
    await begin(page);
    await answerSome(page, 3);
    await page.clock.setSystemTime(new Date(later));
    await answerOne(page);
    expect([await logOf(page, 4), await shareOn(page)]).toEqual([
      [
        [2, 3],
        [3, 1],
      ],
      share,
    ]);
    expect((await eventTypes(page)).slice(-3)).toEqual(['math-end', 'math-start', 'math-answer']);
    await tap(page, 'Back');
    expect(await weekOf(page)).toBe('This week. Days: 2. Monday and Tuesday');
  });

  test('a first question left open overnight stores nothing for that day', async () => {
    const page = await open('player="Zoë"', { timezoneId: 'UTC' });
    await begin(page);
    await page.clock.fastForward(864e5);
    await answerOne(page);
    expect([await logOf(page, 1), (await storedSessions(page)).length]).toEqual([[[3, 1]], 1]);
  });

  test('time in a hidden tab does not count', async () => {
    const page = await open();
    await begin(page);
    await setHidden(page, true);
    await page.clock.fastForward(60_000);
    await setHidden(page, false);
    await answerOne(page, () => ({ right: true, ms: 2000 }));
    expect((await sessionOf(page)).attempts[0].ms).toBe(2000);
  });
});

describe('grown-ups', () => {
  const stageOn = page => part(page, 'stage-topic').allTextContents();

  test('set the year, move the child, choose the length and change the name', async () => {
    const page = await open('');
    await addChild(page, 'Sam');
    await tap(page, /Not .Sam/);
    await addChild(page, 'Zoe');
    await practise(page, 2);
    await tap(page, 'For grown-ups');
    const canMoveDown = () => page.getByRole('button', { name: 'Move down' }).isEnabled();
    await page.getByLabel('School year').selectOption('Year 1 (age 5 to 6)');
    await tap(page, 'Move down');
    await expect.poll(canMoveDown).toBe(false);
    await page.getByLabel('School year').selectOption('Year 5 (age 9 to 10)');
    await expect.poll(canMoveDown).toBe(true);
    expect(await stageOn(page)).toContain('Squares and cubes');
    for (const name of ['Move up', 'Move up', 'Move down']) await tap(page, name);
    expect(await stageOn(page)).toContain('Rounding decimals');
    await page.getByLabel('Length of a practice').selectOption('10 min');
    await tap(page, 'Change the name');
    for (const name of ['sam', 'Zoë B']) {
      await part(page, 'name-field').fill(name);
      await pressKeys(page, 'Enter');
      await page.getByText(name === 'sam' ? 'is already on this device.' : 'Working on now').waitFor();
    }
    await page.reload();
    await expect.poll(() => tileNames(page)).toEqual(['Sam', 'Zoë B']);
    const { children, results } = await storedBy(page);
    expect([children[1], results.map(({ session }) => session.head.player)]).toMatchObject([
      { year: 5, level: 'decimals-10-100-1000', isPinned: true, minutes: 10 },
      ['Zoë B'],
    ]);
  });

  test('an attribute wins over their choice, and hides its control', async () => {
    const page = await open();
    await tap(page, 'For grown-ups');
    await page.getByLabel('School year').selectOption('6');
    await set(page, { year: 1, minutes: 2 });
    expect([await part(page, 'select').count(), await stageOn(page)]).toEqual([
      0,
      ['Adding up to 10', 'Number bonds to 10'],
    ]);
    await tap(page, 'Back');
    expect(await textOf(page, 'start')).toContain('2 min');
    await begin(page);
    await playThrough(page, () => ({ right: true, ms: 5000 }));
    expect((await sessionOf(page)).settings.topics).toEqual(['year-1']);
    expect((await untilStored(page, 24)).children).toMatchObject([{ year: 1 }]);
  });

  test('turn reading aloud on for the device', async () => {
    const page = await open();
    await tap(page, 'For grown-ups');
    await part(page, 'checkbox').check();
    await page.reload();
    await giveVoices(page, [{ lang: 'en-GB' }]);
    await tapTopic(page, '7 times table');
    await expect.poll(() => heard(page)).toEqual([expect.stringMatching(/^7 times \d+$|^\d+ times 7$/)]);
  });
});

describe('on a page', () => {
  test('two elements keep their children apart, and share the device', async () => {
    const page = await kit.open('<math-practice player="Zoë"></math-practice><math-practice></math-practice>', {
      head: LAZY_MODULE,
    });
    const [first, second] = [0, 1].map(place => page.locator('math-practice').nth(place));
    await addChild(second, 'Sam');
    await practise(second, 1);
    await practise(first, 2);
    await tap(second, /Not .Sam/);
    await expect.poll(() => tileNames(second)).toEqual(['Sam', 'Zoë']);
    expect((await untilStored(page, 3)).results).toHaveLength(2);
  });

  test('removal stops the clock, and it goes on where it is put back', async () => {
    const page = await open();
    await begin(page);
    await answerOne(page);
    const question = await questionOn(page);
    await page.evaluate(() => (window.kept = document.querySelector('math-practice')).remove());
    await page.clock.fastForward(60_000);
    await page.evaluate(() => document.body.append(window.kept));
    expect(await answerOne(page)).toBe(question);
    expect((await sessionOf(page)).attempts.map(({ ms }) => ms)).toEqual([0, 0]);
    await untilStored(page, 2);
  });

  test('another `player` gets their own screen, and the first carries on later', async () => {
    const page = await open();
    await begin(page);
    await answerSome(page, 2);
    await set(page, { player: 'Sam' });
    await page.getByRole('button', { name: 'Today’s practice' }).waitFor();
    expect([await headingOf(page), await sessionOf(page)]).toEqual(['Sam', null]);
    await set(page, { player: null });
    await expect.poll(() => tileNames(page)).toEqual(['Zoë']);
    await set(page, { player: 'Zoë' });
    await call(page, 'start');
    expect((await sessionOf(page)).attempts).toHaveLength(2);
  });

  test('says which screen it shows, and shows the one that the page asks for', async () => {
    const page = await open('');
    await addChild(page, 'Zoë');
    await page.evaluate(() => {
      window.screens = [];
      addEventListener('math-screen', ({ detail }) => window.screens.push(Object.values(detail).join()));
    });
    await begin(page);
    for (const target of [['map'], ['grown-ups', null], ['home', 'zoë'], ['home', 'Nobody']])
      await call(page, 'show', ...target);
    expect(await page.evaluate(() => window.screens)).toEqual([
      'practice,Zoë,false',
      'map,Zoë,false',
      'grown-ups,,false',
      'home,Zoë,true',
      'names,,true',
    ]);
  });

  test('a lazy language arrives for every screen', async () => {
    const head = `${LAZY_MODULE}<script type="module" src="/dist/lazy/locales/de.js"></script>`;
    const page = await open('player="Zoë" lang="de"', { head });
    await page.getByRole('button', { name: 'Übung für heute' }).waitFor();
    await tap(page, 'Mehr Themen');
    await expect.poll(() => page.locator('math-practice [lang=en]').count()).toBe(0);
    await tap(page, 'Für Erwachsene');
    await page.getByText('Aktuelle Themen').waitFor();
    expect(await page.locator('math-practice [lang=en]').count()).toBe(0);
  });
});
