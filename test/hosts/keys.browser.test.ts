import { describe, expect, test } from 'vitest';
import { SCRIPT, useBrowser } from '../support/browser';
import { call, part, press, puzzleNumber, sessionOf, textOf } from '../support/play';
import { answerTo, pairFor } from '../support/solve';
import { GAME_TAGS, markup, playAll, ALL_GAMES } from './games';

const kit = useBrowser();

test('a host form is not submitted, and gets no field from a game', async () => {
  const page = await kit.open(`
    <form onsubmit="window.submits = (window.submits ?? 0) + 1; return false">
      <input name="pupil" value="Zoë">${ALL_GAMES}<button>Send</button>
    </form>`);
  await playAll(page);
  await press(page.locator('mathmatic-race'), 'settings');
  await page.getByRole('radio').first().press('Enter');
  expect(await page.evaluate(() => [...new FormData(document.forms[0]).keys()])).toEqual(['pupil']);
  await press(page, 'close');
  await press(page.locator('mathmatic-race'), 'again');
  await part(page, 'answer').press('Enter');
  await press(page, 'submit');
  expect(await page.evaluate(() => window.submits)).toBeUndefined();
  await page.locator('[name=pupil]').press('Enter');
  expect(await page.evaluate(() => window.submits)).toBe(1);
});

describe('a slide deck with shortcuts of its own', () => {
  // Like a deck, it takes every key that it hears, except Tab.
  const DECK = `<script>
    window.heard = [];
    for (const type of ['keydown', 'keypress', 'keyup']) document.addEventListener(type, event => {
      heard.push(event.key);
      if (event.key !== 'Tab') event.preventDefault();
    });
  </script>`;

  const openDeck = body => kit.open(body, { head: DECK + SCRIPT, clock: true });
  const heard = page => page.evaluate(() => [...new Set(window.heard.splice(0))]);
  async function type(page, ...keys) {
    for (const key of keys) await page.keyboard.press(String(key));
  }
  const marks = async page => (await sessionOf(page)).attempts.map(attempt => attempt.correct);

  test('hears none of the keys that play <math-game>', async () => {
    const page = await openDeck(markup('math-game'));
    await part(page, 'start').press('Space');
    await type(page, 9, 'Backspace');
    for (let i = 0; i < 2; i++) await type(page, ...pairFor(await puzzleNumber(page)));
    expect(await marks(page)).toEqual([true, true]);
    expect(await heard(page)).toEqual([]);
  });

  test('hears none of the keys that play the race, nor those typed between rounds', async () => {
    const page = await openDeck('<mathmatic-race round-seconds="5"></mathmatic-race>');
    await part(page, 'start').press('Enter');
    await type(page, 1, 'Enter');
    await page.clock.runFor(3000);
    await type(page, 'f', 'Space', 'ArrowLeft', 'Home', 'Delete', 'End', 'Backspace');
    await type(page, ...String(answerTo(await textOf(page, 'prompt'))), 'Enter', 4);
    await page.clock.runFor(5000);
    expect(await textOf(page, 'prompt')).toBe("Time's Up!");
    await type(page, 2, 'Backspace', 'Enter');
    expect(await marks(page)).toEqual([true]);
    expect(await heard(page)).toEqual([]);
  });

  test('hears none of the keys that work a dialog', async () => {
    const page = await openDeck('<mathmatic-race></mathmatic-race>');
    await part(page, 'settings').press('Enter');
    await page.getByRole('radio').first().press('ArrowDown');
    expect(await page.getByRole('radio').nth(1).isChecked()).toBe(true);
    // A deck acts on the key going down. Focus has left the dialog when it comes up.
    await page.keyboard.down('Escape');
    await part(page, 'dialog').waitFor({ state: 'hidden' });
    expect(await heard(page)).toEqual([]);
  });

  test('hears none of the keys that play the trick', async () => {
    const page = await openDeck(markup('mystery-number'));
    await part(page, 'start').press('Enter');
    await type(page, 'Space', 'Enter', 'Space', 'Enter', 9, 9, 9, 'Enter');
    expect(await marks(page)).toEqual([false]);
    expect(await heard(page)).toEqual([]);
  });

  test.each(GAME_TAGS)('hears Tab from <%s>, and Tab leads out of it', async tag => {
    const page = await openDeck(`${markup(tag)}<button id="next">Next slide</button>`);
    await press(page, 'start');
    for (let i = 0; i < 20 && (await page.locator('#next:focus').count()) === 0; i++) {
      await page.keyboard.down('Tab');
      expect(await heard(page)).toEqual(['Tab']);
    }
    expect(await page.locator('#next:focus').count()).toBe(1);
  });

  test('still hears the keys that a game has no use for', async () => {
    const page = await openDeck(markup('math-game'));
    await press(page, 'start');
    await type(page, 'ArrowRight', 'PageDown', 'Escape', 'f', 'Alt+1');
    expect(await heard(page)).toEqual(['ArrowRight', 'PageDown', 'Escape', 'f', 'Alt', '1']);
    expect((await sessionOf(page)).position.pick).toBeNull();
  });

  test('keeps every key while focus is outside the game', async () => {
    const page = await openDeck(markup('math-game'));
    await call(page, 'start');
    await type(page, 1, 2, 'Enter');
    expect(await heard(page)).toEqual(['1', '2', 'Enter']);
    expect(await marks(page)).toEqual([]);
  });

  test('keeps the keys typed in a field of its own in the header slot', async () => {
    const page = await openDeck('<math-game><input slot="header"></math-game>');
    await press(page, 'start');
    await page.locator('[slot=header]').focus();
    await type(page, 1, 2, 'Enter');
    expect(await marks(page)).toEqual([]);
    expect(await heard(page)).toEqual(['1', '2', 'Enter']);
  });
});
