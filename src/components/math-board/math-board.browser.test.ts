import { readdirSync, readFileSync } from 'node:fs';
import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { boardText, pressKey, textsOf } from '../../../test/support/board';
import { SCRIPT, useBrowser } from '../../../test/support/browser';
import { tapAt } from '../../../test/support/click';
import { squaresOn } from '../../../test/support/fake-camera';
import { questionsOn } from '../../../test/support/paper';
import { answerProblem, part, press, setHidden, textOf } from '../../../test/support/play';
import { giveVoices, heard } from '../../../test/support/voices';
import { TOPICS } from '../../engine';
import { newBoard } from '../../engine/board/state';

const kit = useBrowser();

const LIST = 'facts="7x8, 38+27, 3/4 of 24" order="listed"';

async function open(attributes = LIST, { after = '', ...options } = {}) {
  const page = await kit.open(`<math-board size="900x700" ${attributes}></math-board>${after}`, options);
  await part(page, 'start').waitFor();
  return page;
}

async function started(...args) {
  const page = await open(...args);
  await pressKey(page);
  return page;
}

/** What the board shows after each of some presses of a key. */
async function screensAfter(page, key, times) {
  const screens = [];
  while (screens.length < times) {
    await pressKey(page, key);
    screens.push(await boardText(page));
  }
  return screens;
}

const [Q1, Q2, Q3] = ['7 × 8 = ?', '38 + 27 = ?', '3/4 of 24 = ?'];

describe('moving through a starter', () => {
  test('takes only Page Down and Page Up', { tags: 'quick' }, async () => {
    const page = await open();
    const screens = [Q1, `${Q1} | 56`, Q2, `${Q2} | 65`, Q3, `${Q3} | 18`, '', '56', '56 | 65', '56 | 65 | 18'];
    expect(await screensAfter(page, 'PageDown', 10)).toEqual(screens);
    await pressKey(page, 'PageDown', 3);
    await expect.poll(() => textOf(page, 'result')).toBe('All done!');
    expect(await screensAfter(page, 'PageUp', 11)).toEqual([...screens.reverse(), Q1]);
    expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  });

  test.each([
    ['Space', 'ArrowLeft'],
    ['ArrowRight', 'PageUp'],
    ['Enter', 'ArrowUp'],
  ])('%s goes on and %s goes back, and pressing twice or holding skips nothing', async (onwards, backwards) => {
    const page = await started();
    await pressKey(page, onwards);
    await page.keyboard.press(onwards);
    expect(await boardText(page)).toBe(`${Q1} | 56`);
    await page.keyboard.press('Shift');
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(onwards);
    await page.keyboard.up(onwards);
    expect(await boardText(page)).toBe(Q2);
    await pressKey(page, backwards);
    await page.keyboard.press(backwards);
    expect(await boardText(page)).toBe(`${Q1} | 56`);
  });

  test('a tap or a click goes on, and a double one only once', async () => {
    const page = await started(LIST, { hasTouch: true });
    await tapAt(page, 450, 300);
    await tapAt(page, 455, 303);
    expect(await boardText(page)).toBe(`${Q1} | 56`);
    await page.keyboard.press('Shift');
    await page.mouse.dblclick(300, 300);
    expect(await boardText(page)).toBe(Q2);
  });

  test('Space goes on after a button was clicked, and presses one that Tab has reached', async () => {
    const page = await started();
    await press(page, 'tricky');
    await pressKey(page, 'Space');
    expect([await boardText(page), await part(page, 'pressed').count()]).toEqual([`${Q1} | 56`, 1]);
    await page.keyboard.press('Shift+Tab');
    await pressKey(page, 'Space');
    expect([await boardText(page), await part(page, 'pressed').count()]).toEqual([`${Q1} | 56`, 0]);
    expect(await part(page, 'back').isEnabled()).toBe(true);
  });

  test('a long page keeps its keys until the board is pressed, and its fields always', async () => {
    const page = await open(LIST, { after: '<input><div style="height: 200vh"></div>' });
    await pressKey(page);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await part(page, 'start').click();
    await pressKey(page);
    await page.locator('body > input').pressSequentially('a b');
    expect([await boardText(page), await page.inputValue('body > input')]).toEqual([`${Q1} | 56`, 'a b']);
  });

  test('reveal="end" asks them all first, and the review shows one answer or all', async () => {
    const page = await open(`${LIST} reveal="end"`);
    expect(await screensAfter(page, 'PageDown', 4)).toEqual([Q1, Q2, Q3, '']);
    expect(await part(page, 'review').innerText()).not.toMatch(/56|65|18/);
    await part(page, 'question').nth(1).click();
    expect(await boardText(page)).toBe('65');
    await press(page, 'show-all');
    expect(await boardText(page)).toBe('56 | 65 | 18');
    await press(page, 'show-all');
    expect(await boardText(page)).toBe('');
  });

  test('the review of a long list follows the answer that is being shown', async () => {
    const page = await open('topics="year-5" questions="40" panels="4"');
    const state = { ...newBoard('a'), screen: 'review' };
    await page.locator('math-board').evaluate((board, value) => board.restore(value), state);
    await pressKey(page, 'PageDown', 20);
    const [list, row] = await Promise.all(['review', 'current'].map(name => part(page, name).boundingBox()));
    expect(row.y > list.y && row.y + row.height < list.y + list.height).toBe(true);
  });
});

describe('the timer', () => {
  const timed = (more = '') => started(`${LIST} question-seconds="10" ${more}`, { clock: true });

  test('turns the questions without their answers, and a press at that moment skips none', async () => {
    const page = await timed();
    await page.clock.runFor(10_100);
    await pressKey(page);
    expect(await boardText(page)).toBe(Q2);
    await page.clock.runFor(20_000);
    expect([await boardText(page), await part(page, 'gap').count()]).toEqual(['', 3]);
  });

  test('with reveal="each" shows every answer too', async () => {
    const page = await timed('reveal="each"');
    await page.clock.runFor(10_000);
    expect(await boardText(page)).toBe(`${Q1} | 56`);
    await page.clock.runFor(5000);
    expect(await boardText(page)).toBe(Q2);
  });

  test.each([
    ['Pause', page => press(page, 'pause')],
    ['a clicker’s blank-screen button', page => pressKey(page, '.')],
    ['a hidden tab', page => setHidden(page, true).then(() => setHidden(page, false))],
    ['a lesson', page => press(page, 'show-how').then(() => press(page, 'close'))],
  ])('stands still after %s, and goes on from there', async (_, pause) => {
    const page = await timed();
    await page.clock.runFor(4000);
    await pause(page);
    await page.clock.runFor(60_000);
    expect([await boardText(page), await textOf(page, 'paused')]).toEqual([Q1, '6']);
    await pressKey(page, 'p');
    await page.clock.runFor(6000);
    expect(await boardText(page)).toBe(Q2);
  });

  test('waits after a step back, which shows no answer, until the next question', async () => {
    const page = await timed('reveal="end"');
    await page.clock.runFor(11_000);
    await pressKey(page, 'PageUp');
    await page.clock.runFor(60_000);
    expect(await boardText(page)).toBe(Q1);
    await pressKey(page);
    await page.clock.runFor(10_000);
    expect(await boardText(page)).toBe(Q3);
  });
});

test('"Show how" solves one step for each press, and returns to its question', async () => {
  const page = await started('facts="38+27"');
  await press(page, 'show-how');
  await part(page, 'picture').waitFor();
  const screens = await screensAfter(page, 'PageDown', 4);
  expect(screens.map(text => text.replace(Q2, ''))).toEqual([
    ' | 58',
    ' | 58 | 60',
    ' | 58 | 60 | 65',
    ' | 58 | 60 | 65 | 65',
  ]);
  await pressKey(page);
  expect([await boardText(page), await part(page, 'explanation').count()]).toEqual([Q2, 0]);
});

test('a sum of fractions shows the unsimplified answer too, since that is right', async () => {
  const page = await started('facts="1/10+1/2" order="listed"');
  expect(await screensAfter(page, 'PageDown', 3)).toEqual(['1/10 + 1/2 = ? | 6/10 = 3/5', '', '6/10 = 3/5']);
});

test('"Another like this" swaps only its own panel', async () => {
  const page = await started('topics="times-7" panels="4" seed="a"');
  const before = await textsOf(page, 'prompt');
  await page.getByRole('button', { name: 'C: Another like this' }).click();
  const after = await textsOf(page, 'prompt');
  expect([await textsOf(page, 'panel-label'), after.map((text, i) => text === before[i])]).toEqual([
    ['A', 'B', 'C', 'D'],
    [true, true, false, true],
  ]);
});

describe('tricky questions', () => {
  /** Marks the first question and swaps it away, marks the third in the review, and finishes. */
  async function finish(more) {
    const page = await started(`${LIST} reveal="end" ${more}`);
    for (const name of ['tricky', 'another']) await press(page, name);
    await pressKey(page, 'PageDown', 6);
    for (const name of ['tricky', 'end']) await press(page, name);
    await part(page, 'worksheet').waitFor();
    return page;
  }

  test('become a link, a QR code and a worksheet, and so do their topics', async () => {
    const page = await finish('site="/site"');
    const link = await part(page, 'link').inputValue();
    expect(await squaresOn(page)).toEqual(encode(link, { ecc: 'M', border: 4 }).data);
    const pupil = await kit.visit(link);
    await press(pupil, 'start');
    expect([await answerProblem(pupil), await textOf(pupil, 'prompt')]).toEqual([Q1, Q3]);
    const sheet = await kit.visit(await part(page, 'worksheet').getAttribute('href'));
    expect(await questionsOn(sheet)).toEqual([[Q1, Q3]]);

    await page.getByRole('button', { name: 'Their topics' }).click();
    expect(await textsOf(page, 'chip')).toEqual(['8 times table', 'Fractions of a number']);
    expect(await part(page, 'link').inputValue()).toContain('topics=times-8,fractions-of');
  });

  test('without a site are printed from a tab of their own', async () => {
    const page = await finish('heading="<b>4B"');
    await page.evaluate(() => {
      const { open } = window;
      window.open = () => Object.assign(open(), { print: () => (window.printed = true) });
    });
    const [tab] = await Promise.all([page.waitForEvent('popup'), press(page, 'worksheet')]);
    expect([await questionsOn(tab), await textOf(tab, 'page-heading')]).toEqual([[[Q1, Q3]], '<b>4B']);
    await page.waitForFunction(() => window.printed);
    await tab.close();
    await page.evaluate(() => (window.open = () => null));
    await press(page, 'worksheet');
    expect([await textOf(page, 'note'), await part(page, 'qr').count()]).toEqual([
      expect.stringMatching(/tab open/),
      0,
    ]);
  });

  test('outlast a few presses too many', async () => {
    const page = await finish('');
    for (const key of ['Space', 'Enter', 'PageDown']) await pressKey(page, key);
    expect(await part(page, 'chip').count()).toBe(2);
  });
});

test.each([
  ['site="javascript:alert(1)"', '“site” must be a web address.'],
  ['topics="year-1|year-2|year-3|year-4|year-5"', 'at most 4 levels'],
  ['topics="year-1|halfs-100"', 'halves-100'],
  ['reveal="never"', 'each or end'],
])('%s is refused with its cause, by start() too', async (attribute, cause) => {
  const page = await kit.open(`<math-board ${attribute}></math-board>`);
  expect(await textOf(page, 'error')).toContain(cause);
  await expect(page.locator('math-board').evaluate(board => board.start())).rejects.toThrow(cause);
});

test('a change of language or a move keeps the place, and other questions start again', async () => {
  const page = await started(`${LIST} question-seconds="60"`, {
    head: `${SCRIPT}<script src="/dist/locales/de.js"></script>`,
  });
  await page.locator('math-board').evaluate(board => void document.body.append(Object.assign(board, { lang: 'de' })));
  await pressKey(page);
  expect([await boardText(page), await textOf(page, 'show-how')]).toEqual(['7 · 8 = ? | 56', 'Rechenweg']);
  await page.locator('math-board').evaluate(board => board.setAttribute('facts', '9+6'));
  expect(await textOf(page, 'result')).toBe('1 Aufgabe');
});

test('it fills the screen, and keeps that awake while it runs and shows', async () => {
  const LOCKS = `<script>
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
  </script>`;
  const page = await open(LIST, { head: LOCKS + SCRIPT, fresh: true });
  const locks = () => expect.poll(() => page.evaluate(() => window.locks));
  await locks().toBe(0);
  await press(page, 'full-screen');
  await page.getByRole('button', { name: 'Full screen', pressed: true }).waitFor();
  await pressKey(page);
  expect(await part(page, 'frame').boundingBox()).toMatchObject(page.viewportSize());
  await locks().toBe(1);
  await setHidden(page, true);
  await locks().toBe(0);
  await setHidden(page, false);
  await locks().toBe(1);
  await page.locator('math-board').evaluate(board => board.remove());
  await locks().toBe(0);
});

test('speak reads each panel’s question and then its answer, and sound marks both', async () => {
  const LISTEN = `<script>
    window.notes = [];
    OscillatorNode.prototype.start = function () { notes.push(this.frequency.value); };
    OscillatorNode.prototype.stop = () => {};
  </script>`;
  const page = await open('facts="7x8, 9+6" order="listed" panels="2" speak sound', { head: LISTEN + SCRIPT });
  await giveVoices(page, [{ lang: 'en-GB' }]);
  await pressKey(page, 'PageDown', 2);
  expect(await heard(page)).toEqual(['A: 7 times 8. B: 9 plus 6.', 'A: 7 times 8 equals 56. B: 9 plus 6 equals 15.']);
  const notesOfPress = async () => {
    await pressKey(page, 'PageUp');
    await pressKey(page);
    return page.evaluate(() => window.notes.splice(0));
  };
  await expect.poll(notesOfPress).toEqual([440, 659, 988]);
});

test('the lazy module asks in its language, and goes on while its features fail', async () => {
  const features = readdirSync('dist/lazy/features').map(file => `dist/lazy/features/${file}`);
  for (const file of features) kit.server.put(`/${file}`, null);
  const head = ['auto', 'locales/fr']
    .map(file => `<script type="module" src="/dist/lazy/${file}.js"></script>`)
    .join('');
  const page = await started(`${LIST} lang="fr"`, { head });
  await expect.poll(() => textOf(page, 'show-how')).toBe('Méthode');
  await part(page, 'error').waitFor();
  expect(await screensAfter(page, 'PageDown', 2)).toEqual([`${Q1} | 56`, Q2]);
  await press(page, 'show-how');
  for (const file of features) kit.server.put(`/${file}`, readFileSync(file));
  await part(page, 'picture').waitFor();
});

test.each([
  [1024, 768, 1, 100],
  [1024, 768, 4, 40],
  [1920, 1080, 4, 60],
])('at %i × %i with %i panels, every topic fits in figures of %i px or more', async (width, height, panels, least) => {
  const page = await kit.open('', { viewport: { width, height } });
  const check = async ({ ids, attributes, state, least }) => {
    const faults = [];
    for (const id of ids) {
      document.body.innerHTML = `<math-board topics="${id}" questions="10" ${attributes}></math-board>`;
      const board = document.body.firstElementChild;
      const all = selector => [...board.shadowRoot.querySelectorAll(selector)];
      for (const screen of ['answer', 'review']) {
        await board.restore({ ...state, screen });
        const boxes = all('[data-fit], [part~=frame]');
        if (boxes.some(box => box.scrollWidth > box.clientWidth + 1)) faults.push(`${id}: ${screen} is too wide`);
        if (all('.scrolls').some(box => box.scrollHeight > box.clientHeight + 1))
          faults.push(`${id}: ${screen} scrolls`);
        if (all('[part=prompt] > *').some(text => parseFloat(getComputedStyle(text).fontSize) < least))
          faults.push(`${id} is small`);
      }
    }
    return faults;
  };
  const attributes = `panels="${panels}" size="${width}x${height}"`;
  const ids = TOPICS.map(({ id }) => id);
  expect(await page.evaluate(check, { ids, attributes, state: newBoard('a'), least })).toEqual([]);
});
