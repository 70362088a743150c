import { describe, expect, test } from 'vitest';
import { press, setHidden } from '../support/play';
import { choose } from '../support/pupil';
import { NAMES, useCourse, VERSIONS } from './course';

const BONDS = 'game=math-game&questions=4&title=Week%203';
const MINUTE = 60_000;
const REOPEN = /open the activity again/;

const course = useCourse();

describe.each(VERSIONS)('a SCORM %s page', version => {
  const writes = pupil => Promise.all(['SetValue', 'Commit', 'Finish'].map(pupil.count));

  async function halfPlayed(given) {
    const pupil = await course.open(version, BONDS, given);
    await pupil.start();
    await pupil.answer('+');
    await pupil.page.clock.runFor(6000);
    return pupil;
  }

  test.each([
    ['idle', ({ page }) => page.clock.runFor(30 * MINUTE)],
    [
      'hidden on a sleeping device',
      async ({ page, inner }) => {
        await setHidden(inner(), true);
        await page.clock.setSystemTime(new Date('2026-03-02T10:31:00Z'));
        await setHidden(inner(), false);
      },
    ],
  ])('that was %s for 30 minutes writes nothing more, and asks to be reopened', async (_, wait) => {
    const pupil = await halfPlayed();
    await wait(pupil);
    const before = await writes(pupil);
    await expect.poll(pupil.notice).toMatch(REOPEN);
    await pupil.answer('+--');
    await pupil.page.clock.runFor(MINUTE);
    await expect.poll(pupil.notice).toMatch(/^Your mark: 50%. Your result is not saved\./);
    await expect.poll(pupil.notice).not.toMatch(REOPEN);
    expect(await pupil.recordsOffered()).toMatchObject([{ outcome: 'finished' }]);
    await pupil.close();
    expect(await writes(pupil)).toEqual(before);
    await expect.poll(pupil.result).toEqual(['25', 'incomplete']);
  });

  test('that has stopped saving asks before leaving, and its game arrives at the next launch', async () => {
    const pupil = await halfPlayed();
    await pupil.page.clock.fastForward(30 * MINUTE);
    await pupil.answer('++-');
    await expect.poll(pupil.notice).toMatch(/This device will try again when you next open the activity/);
    expect(await pupil.asksBeforeLeaving()).toBe(true);
    await expect.poll(pupil.waiting).toEqual([3]);
    await pupil.close();
    // A page that has stopped does not finish, so the check of the calls begins again here.
    await pupil.page.evaluate(() => (window.lms.calls = []));
    await pupil.launch();
    await expect.poll(pupil.result).toEqual(['75', 'completed']);
  });

  test('goes on saving for a pupil who is never away for that long', async () => {
    const pupil = await halfPlayed();
    for (const mark of '+++') {
      await pupil.page.clock.runFor(29 * MINUTE);
      await pupil.answer(mark);
    }
    await expect.poll(pupil.result).toEqual(['100', 'completed']);
  });

  test('keeps trying unconfirmed work past the 30 minutes, and stops once it is stored', async () => {
    const pupil = await halfPlayed();
    await pupil.fail({ call: 'Commit' });
    await pupil.answer('++');
    await pupil.page.clock.fastForward(45 * MINUTE);
    await expect.poll(pupil.notice).not.toMatch(REOPEN);
    await pupil.fail(null);
    await pupil.page.clock.runFor(MINUTE);
    await expect.poll(pupil.result).toEqual(['75', 'incomplete']);
    await expect.poll(pupil.notice).toMatch(REOPEN);
  });

  test('that cannot save shows the mark, and offers every unsaved game as a code with the pupil’s name', async () => {
    const pupil = await halfPlayed({ [NAMES[version].name]: 'Reyes, Zoë' });
    await pupil.fail({ call: 'Commit' });
    await pupil.answer('++-');
    await expect.poll(pupil.notice).toMatch(/^Your mark: 75%. Your result is not saved yet.*Result code$/);
    await press(pupil.frame, 'again');
    await pupil.answer('+---');
    await pupil.page.clock.runFor(MINUTE);
    await expect.poll(pupil.notice).toMatch(/Your best: 75%. Your result is not saved\. After the game, give/);
    const record = { player: 'Zoë Reyes', title: 'Week 3', outcome: 'finished' };
    expect(await pupil.recordsOffered()).toMatchObject([record, record]);
    await expect.poll(() => pupil.frame.getByRole('img', { name: /^Show this code/ }).isVisible()).toBe(true);
    await choose(pupil.frame, 'Close');
    await expect.poll(() => pupil.frame.locator('dialog').count()).toBe(0);
    await pupil.fail(null);
    await pupil.page.clock.runFor(MINUTE);
    await expect.poll(pupil.notice).toMatch(/Your result is saved.$/);
    await expect.poll(pupil.result).toEqual(['75', 'completed']);
  });
});
