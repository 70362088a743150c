import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../test/support/browser';
import { answerPuzzle, part, press, sessionOf, setHidden } from '../../test/support/play';
import { answerBoth, choose, finish, giveName, NAMED } from '../../test/support/pupil';
import { buttonNamed, useDownloads } from '../../test/support/site';
import { clearSiteData, fillDatabase, spoilDatabase, storedSessions, untilStored } from '../../test/support/stored';

const kit = useBrowser();
const download = useDownloads();
const LONGER = NAMED.replace('questions=2', 'questions=4');
const NOT_KEPT = 'This device cannot keep your work. Do not close or reload this page.';
const REWOUND = 'Your last answers could not be kept.';

const play = (query, options) => kit.visit(`/site/play.html?${query}`, options);
const notice = page => page.textContent('header [role=status]');
const answered = async page => (await sessionOf(page))?.attempts.length;

/** Opens the same address in another tab, as the pupil who has work there. */
async function returnInNewTab(page, name = 'Zoë') {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await giveName(tab, name);
  await choose(tab, 'Yes');
  return tab;
}

async function begin(query = LONGER, options = {}) {
  const page = await play(query, options);
  await giveName(page, 'Zoë');
  await press(page, 'start');
  await answerPuzzle(page);
  await untilStored(page, 1);
  return page;
}

test('“Not …?” in mid-game keeps that pupil’s game, and the next pupil never gets it', async () => {
  const page = await begin();
  const { id } = await sessionOf(page);
  expect(await page.locator('header strong').innerText()).toBe('Zoë');
  await choose(page, 'Not Zoë?');
  await page.reload();
  await giveName(page, 'Sam');
  await press(page, 'start');
  expect(await sessionOf(page)).toMatchObject({ player: 'Sam', attempts: [] });
  const tab = await returnInNewTab(page, 'ZOË');
  await expect.poll(() => sessionOf(tab)).toMatchObject({ id, player: 'Zoë', attempts: [{ correct: true }] });
});

test('a second child with the same name is asked, and adds an initial', async () => {
  const page = await begin();
  await choose(page, 'Not Zoë?');
  await giveName(page, 'zoë');
  await page.getByText('Zoë has played here before. Is that you?').waitFor();
  await choose(page, 'No');
  expect(await page.getByRole('alert').textContent()).toBe('Add the first letter of your last name.');
  await page.keyboard.type('B\n');
  await press(page, 'start');
  expect(await sessionOf(page)).toMatchObject({ player: 'Zoë B', attempts: [] });
});

test('a stored result of version 1 opens, gives way to a new game the next week, and is still there years later', async () => {
  const page = await play(NAMED, { clock: true });
  await page.evaluate(
    text => localStorage.setItem('math-game-result:zoë:kept', text),
    readFileSync('test/fixtures/pupil-result-v1.json', 'utf8'),
  );
  await page.reload();
  await giveName(page, 'Zoë');
  await choose(page, 'Yes');
  await expect
    .poll(() => sessionOf(page))
    .toMatchObject({ id: 'kept', attempts: [{ correct: true }, { correct: false }] });

  await page.clock.setFixedTime(new Date('2029-04-30T09:00:00Z'));
  await page.reload();
  await choose(page, 'Yes');
  await part(page, 'start').waitFor();
  await choose(page, 'My results');
  await choose(page, 'Hand in 1 more');
  await page.locator('.who').getByText('Math Game · 1 of 2 right').waitFor();
});

describe('an older copy of the page', () => {
  test.each([
    ['in view', false],
    ['hidden and seen again', true],
  ])('that is %s takes up the newer work, and says so', async (_, isHidden) => {
    const old = await begin();
    await setHidden(old, isHidden);
    const tab = await returnInNewTab(old);
    await expect.poll(() => sessionOf(tab)).toMatchObject({ attempts: [{}] });
    await answerPuzzle(tab);
    await answerBoth(tab);
    await setHidden(old, false);
    await expect.poll(() => sessionOf(old)).toEqual(await sessionOf(tab));
    await expect.poll(() => notice(old)).toContain('another tab');
    await expect.poll(() => storedSessions(old)).toMatchObject([{ outcome: 'finished' }]);
  });

  test('that is closed leaves a finished game finished, and handed in', async () => {
    const old = await begin(NAMED);
    const tab = await returnInNewTab(old);
    await answerPuzzle(tab);
    await choose(tab, 'Hand in');
    await choose(tab, 'My teacher has it');
    await old.goto('about:blank');
    await choose(tab, 'Back');
    await buttonNamed(tab, 'Next pupil').waitFor();
    await expect.poll(() => storedSessions(tab)).toMatchObject([{ outcome: 'finished' }]);
  });

  test('that is closed does not take back a move that was no answer', async () => {
    const old = await play('game=mystery-number&difficulty=easy&ask-name');
    await giveName(old, 'Zoë');
    await press(old, 'start');
    await expect.poll(() => storedSessions(old)).toHaveLength(1);
    const tab = await returnInNewTab(old);
    await press(tab, 'next');
    await setHidden(old, true);
    await old.goto('about:blank');
    await expect.poll(() => storedSessions(tab)).toMatchObject([{ position: { step: 1 } }]);
  });

  test('that Back brings out of the browser’s memory asks who is there, as after a reload', async () => {
    const page = await begin();
    await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
    await page.getByText('Are you still Zoë?').waitFor();
    await choose(page, 'Yes');
    await expect.poll(() => answered(page)).toBe(1);
  });

  test('that only pauses costs the other tab no answer', async () => {
    const old = await begin();
    const tab = await returnInNewTab(old);
    await expect.poll(() => answered(tab)).toBe(1);
    await setHidden(old, true);
    await answerPuzzle(tab);
    expect([await answered(tab), await notice(tab)]).toEqual([2, '']);
  });
});

describe('storage', () => {
  const saved = async page => [JSON.parse((await download(page, buttonNamed(page, 'Save file'))).bytes)].flat();

  test('that fills is said at once, offers a file and warns on leaving, and a reload still has every answer', async () => {
    const page = await begin();
    const warnings = [];
    page.on('dialog', dialog => dialog.accept(warnings.push(dialog.type()) && undefined));
    await page.evaluate(fillDatabase);
    await answerPuzzle(page);
    await expect.poll(() => notice(page)).toBe(NOT_KEPT);
    expect((await saved(page))[0].attempts).toHaveLength(2);
    await page.reload();
    await choose(page, 'Yes');
    await expect.poll(() => answered(page)).toBe(2);
    expect([await notice(page), warnings]).toEqual(['', ['beforeunload']]);
  });

  test('that takes nothing anywhere names the earlier point after a reload', async () => {
    const page = await begin();
    page.on('dialog', dialog => dialog.accept());
    await page.evaluate(fillDatabase);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('The disk is full', 'QuotaExceededError');
      };
    });
    await answerPuzzle(page);
    await expect.poll(() => notice(page)).toBe(NOT_KEPT);
    await page.reload();
    await choose(page, 'Yes');
    await expect.poll(() => notice(page)).toBe(REWOUND);
    expect(await answered(page)).toBe(1);
  });

  test('that has room again takes what was waiting', async () => {
    const page = await begin(NAMED);
    await page.evaluate(fillDatabase);
    await answerPuzzle(page);
    await expect.poll(() => notice(page)).toBe(NOT_KEPT);
    await page.evaluate(() => window.makeRoom());
    await press(page, 'again');
    await expect.poll(() => notice(page)).toBe('');
    expect((await storedSessions(page)).map(({ outcome }) => outcome).sort()).toEqual(['finished', 'playing']);
  });

  test('that will not open says so, and the game joins the rest once it does', async () => {
    const page = await begin(NAMED);
    await page.addInitScript(spoilDatabase);
    await page.reload();
    await choose(page, 'No');
    await finish(page, 'Sam');
    expect(await notice(page)).toBe(`The work saved on this device would not open. ${NOT_KEPT}`);
    expect(await saved(page)).toMatchObject([{ player: 'Sam', outcome: 'finished' }]);
    await page.evaluate(() => window.mendDatabase());
    await press(page, 'again');
    await expect.poll(() => notice(page)).toBe('');
    await untilStored(page, 3);
  });

  test('that is cleared in mid-game says so, and keeps the open game', async () => {
    const page = await begin();
    await page.evaluate(clearSiteData);
    await answerPuzzle(page);
    await expect.poll(() => notice(page)).toContain('The browser has erased this device’s saved work.');
    expect((await saved(page))[0].attempts).toHaveLength(2);
    expect((await untilStored(page, 2)).results).toHaveLength(1);
  });

  test('that is blocked is said before the first question, and the results last as long as the page', async () => {
    const page = await kit.open(
      `<iframe src="/site/play.html?${NAMED}" width="700" height="700" sandbox="allow-scripts"></iframe>`,
      { head: '' },
    );
    const frame = page.frameLocator('iframe');
    await frame.getByText(NOT_KEPT).waitFor();
    await finish(frame);
    await press(frame, 'again');
    await answerBoth(frame);
    await choose(frame, 'Hand in');
    await buttonNamed(frame, 'Hand in all 2 together').waitFor();
    expect(await part(frame, 'result-item').count()).toBe(2);
  });
});
