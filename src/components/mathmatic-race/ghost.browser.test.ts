import { expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { answerProblem, call, enter, part, press, sessionOf, setHidden } from '../../../test/support/play';

const kit = useBrowser();

const race = (more = '') =>
  `<mathmatic-race player="Zoë" target="4" round-seconds="off" facts="7x8" ${more}></mathmatic-race>`;
const ghostShare = page => part(page, 'ghost').evaluate(ghost => Number(ghost.style.getPropertyValue('--_run')));
const counts = async page => [await part(page, 'ghost').count(), await part(page, 'best').count()];

async function win(page, secondsEach) {
  for (let point = 0; point < 4; point++) {
    await page.clock.runFor(secondsEach * 1000);
    await answerProblem(page);
  }
}

/** A page whose player has won once, in 20 seconds. */
async function afterFirstWin(more) {
  const page = await kit.open(race(more), { clock: true });
  await press(page, 'start');
  await win(page, 5);
  expect(await counts(page)).toEqual([0, 0]);
  return page;
}

test('the ghost runs at the pace of the best, and waits through a lesson and a pause', async () => {
  const page = await afterFirstWin('remember teach');
  await page.reload();
  await press(page, 'start');
  await page.clock.runFor(5000);
  expect(await ghostShare(page)).toBe(0.25);
  await press(page, 'show-me');
  await page.clock.runFor(60_000);
  await enter(page, 56);
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await press(page, 'start');
  expect(await ghostShare(page)).toBe(0.25);
  await page.clock.runFor(60_000);
  expect(await ghostShare(page)).toBe(1);
});

test('the result says when the best is beaten, also when it is opened again', async () => {
  const page = await afterFirstWin('remember');
  const beaten = [];
  for (const secondsEach of [6, 4, 4.5, 3]) {
    await call(page, 'start');
    await win(page, secondsEach);
    beaten.push(await part(page, 'best').count());
    expect(await part(page, 'ghost').count(), 'only a beaten ghost is seen behind the winner').toBe(beaten.at(-1));
  }
  expect(beaten).toEqual([0, 1, 0, 1]);
  await call(page, 'restore', await sessionOf(page));
  expect(await part(page, 'best').textContent()).toBe('You beat your best!');
});

test.for([
  ['another player', page => page.locator('mathmatic-race').evaluate(game => (game.player = 'Amir'))],
  ['other settings', page => page.locator('mathmatic-race').evaluate(game => (game.target = 5))],
  [
    'an erased memory',
    async page => {
      for (const name of ['memory-toggle', 'memory-erase', 'memory-confirm']) await press(page, name);
      await setHidden(page, true);
      await setHidden(page, false);
    },
  ],
])('there is no ghost for %s', async ([, change]) => {
  const page = await afterFirstWin('remember');
  await change(page);
  await call(page, 'start');
  expect([await part(page, 'runner').count(), ...(await counts(page))]).toEqual([1, 0, 0]);
});

test('without remember nothing is kept', async () => {
  const page = await afterFirstWin();
  await call(page, 'start');
  expect([await page.evaluate(() => localStorage.length), ...(await counts(page))]).toEqual([0, 0, 0]);
});
