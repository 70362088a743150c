import { describe, expect, test } from 'vitest';
import { part, press, sessionOf, setHidden, textOf } from '../support/play';
import { NAMES, useCourse, VERSIONS } from './course';

const BONDS = 'game=math-game&questions=4';
const RACE = 'game=mathmatic-race&tables=7,8&target=40';
const SUSPEND = 'cmi.suspend_data';

const course = useCourse();

test.for(
  [500, 320].flatMap(width => [`${RACE}&keypad=on`, BONDS, `${BONDS}&difficulty=hard`].map(query => [width, query])),
)('a title and a notice leave every key in view at %i × 500: %s', async ([width, query]) => {
  const address = course.download('1.2', `${query}&title=Week%203`);
  const pupil = await course.enrol('1.2', address, { viewport: { width, height: 500 } });
  await pupil.launch();
  await pupil.fail({ call: 'Commit' });
  await pupil.start();
  await pupil.page.clock.runFor(7000);
  await expect.poll(pupil.notice).toMatch(/not saved/);
  const lastKey = pupil.frame.locator('[part~="key"], [part~="number"]').last();
  await expect.poll(() => lastKey.boundingBox().then(box => box.y + box.height)).toBeLessThanOrEqual(500);
});

describe.each(VERSIONS)('a SCORM %s package', version => {
  const { score } = NAMES[version];

  test('resumes at the same puzzle with the same score, and reports each answer once', async () => {
    const pupil = await course.open(version, BONDS);
    await pupil.start();
    await pupil.answer('+-');
    const [prompt, { attempts }] = [await textOf(pupil.frame, 'prompt'), await sessionOf(pupil.frame)];
    await pupil.reopen();
    await expect.poll(pupil.result).toEqual(['25', 'incomplete']);
    await expect.poll(() => textOf(pupil.frame, 'prompt')).toBe(prompt);
    await expect.poll(async () => (await sessionOf(pupil.frame)).attempts).toEqual(attempts);
    await pupil.answer('++');
    await expect.poll(pupil.result).toEqual(['75', 'completed']);
    await expect.poll(pupil.answers).toHaveLength(4);
  });

  test.each([
    ['is removed', pupil => pupil.close()],
    ['goes to another page', pupil => pupil.inner().goto('about:blank').then(pupil.close)],
  ])('resumes a race with the same time left when its frame %s', async (_, leave) => {
    const pupil = await course.open(version, RACE);
    await pupil.start();
    await pupil.answer('++');
    await pupil.page.clock.runFor(12_345);
    const prompt = await textOf(pupil.frame, 'prompt');
    await leave(pupil);
    await pupil.page.clock.runFor(600_000);
    await pupil.launch();
    await pupil.frame.getByRole('button', { name: 'Resume' }).click();
    await expect.poll(() => textOf(pupil.frame, 'prompt')).toBe(prompt);
    await expect
      .poll(async () => (await sessionOf(pupil.frame)).position)
      .toMatchObject({ round: 1, index: 2, msLeft: 17_655 });
    await expect.poll(pupil.result).toEqual(['5', 'incomplete']);
  });

  test('commits in a lull, never under a keystroke, and at the end of a round', async () => {
    const pupil = await course.open(version, RACE);
    await pupil.start();
    const atStart = await pupil.count('Commit');
    for (let i = 0; i < 8; i++) {
      await pupil.answer('+');
      await pupil.page.clock.runFor(700);
    }
    expect(await pupil.count('Commit')).toBe(atStart);
    await pupil.page.clock.runFor(2000);
    await expect.poll(pupil.result).toEqual(['20', 'incomplete']);
    await pupil.page.clock.runFor(21_400);
    await pupil.answer('++');
    await pupil.page.clock.runFor(1100);
    await expect.poll(pupil.result).toEqual(['25', 'incomplete']);
    expect(await pupil.count('Commit')).toBe(atStart + 2);
  });

  test('commits when the pupil presses outside the frame, as on the way out', async () => {
    const pupil = await course.open(version, BONDS);
    await pupil.start();
    await pupil.answer('+');
    await pupil.page.mouse.click(10, 600);
    await expect.poll(pupil.result).toEqual(['25', 'incomplete']);
  });

  test('commits when the page is hidden, so that a page killed there loses nothing', async () => {
    const pupil = await course.open(version, RACE);
    await pupil.start();
    await pupil.answer('+');
    await pupil.page.clock.runFor(1000);
    await setHidden(pupil.inner(), true);
    expect(await pupil.count('Finish')).toBe(0);
    await pupil.fail({ call: 'Commit' });
    await pupil.close();
    await pupil.fail(null);
    await pupil.launch();
    await expect.poll(() => sessionOf(pupil.frame)).toMatchObject({ position: { index: 1, msLeft: 29_000 } });
    await expect.poll(pupil.result).toEqual(['2.5', 'incomplete']);
  });

  test.each([
    ['cut off', data => data.slice(0, -3)],
    ['missing', () => ''],
    ['foreign', () => '{"slide":4}'],
    ['newer', data => data.replace('mge1', 'mge2')],
  ])('starts afresh with a notice, and keeps the mark, when suspend data is %s', async (_, spoil) => {
    const pupil = await course.open(version, BONDS);
    await pupil.start();
    await pupil.answer('+++');
    await pupil.page.clock.runFor(6000);
    await expect.poll(pupil.waiting).toEqual([]);
    await pupil.close();
    await pupil.launch({ [SUSPEND]: spoil((await pupil.stored())[SUSPEND]) });
    await expect.poll(pupil.notice).toMatch(/fresh start/);
    await pupil.start();
    await expect.poll(pupil.notice).toBe('');
    await pupil.answer('+---');
    await expect.poll(pupil.result).toEqual(['75', 'completed']);
  });

  test('says that it is a fresh start when reading the suspend data fails, except on a first visit', async () => {
    const pupil = await course.enrol(version, course.download(version, BONDS));
    const entry = `${NAMES[version].core}entry`;
    await pupil.fail({ call: 'GetValue', name: SUSPEND });
    await pupil.launch({ [entry]: 'ab-initio' });
    await expect.poll(pupil.notice).toBe('');
    await pupil.reopen({ [entry]: 'resume' });
    await expect.poll(pupil.notice).toMatch(/fresh start/);
    expect(await pupil.written(SUSPEND)).toEqual([]);
  });

  test.each(['game=math-game&questions=5', `${BONDS}&seed=new`, RACE])(
    'starts afresh and keeps the mark when the teacher has changed it to %s',
    async query => {
      const pupil = await course.open(version, BONDS);
      await pupil.start();
      await pupil.answer('++');
      await pupil.reopen({}, await course.download(version, query));
      await expect.poll(pupil.notice).toMatch(/fresh start/);
      await pupil.start();
      await pupil.answer('+');
      await pupil.close();
      await expect.poll(pupil.result).toEqual(['50', 'incomplete']);
    },
  );

  test.each([
    { call: 'Commit' },
    { call: 'Commit', throws: true },
    { call: 'SetValue', throws: true },
    { call: 'SetValue', name: score },
  ])('says "not saved", keeps the result and retries after the fault %j', async fault => {
    const pupil = await course.open(version, BONDS);
    await pupil.start();
    await pupil.fail(fault);
    await pupil.answer('++++');
    await pupil.page.clock.runFor(20_000);
    await expect.poll(pupil.notice).toMatch(/not saved/);
    await expect.poll(pupil.result).toEqual([undefined, 'incomplete']);
    const [notice, game] = await Promise.all(
      [pupil.frame.locator('.math-lms-notice'), part(pupil.frame, 'frame').first()].map(box => box.boundingBox()),
    );
    expect(notice.y + notice.height).toBeLessThanOrEqual(game.y);
    await press(pupil.frame, 'again');
    await pupil.answer('-');
    await expect.poll(pupil.notice).toMatch(/not saved/);
    await pupil.fail(null);
    await pupil.page.clock.runFor(6000);
    await expect.poll(pupil.result).toEqual(['100', 'completed']);
    await expect.poll(pupil.notice).toBe('');
    await expect.poll(pupil.answers).toHaveLength(5);
  });

  test('tries a failed save once more on closing', async () => {
    const pupil = await course.open(version, BONDS);
    await pupil.start();
    await pupil.fail({ call: 'SetValue' });
    await pupil.answer('++++');
    await pupil.fail(null);
    await pupil.close();
    await expect.poll(pupil.result).toEqual(['100', 'completed']);
  });

  test.each([
    { call: 'SetValue', name: 'interactions' },
    { call: 'GetValue', name: 'interactions' },
    { call: 'SetValue', name: 'score.m' },
    { call: 'GetValue', name: 'mode' },
  ])('saves the mark in an LMS that lacks an optional part: %j', async fault => {
    const pupil = await course.enrol(version, course.download(version, BONDS));
    await pupil.fail(fault);
    await pupil.launch();
    await pupil.start();
    await pupil.answer('++-+');
    await expect.poll(pupil.result).toEqual(['75', 'completed']);
    await expect.poll(pupil.notice).toBe('Your mark: 75%. Your result is saved.');
  });

  test('plays, and says that marks are not recorded, when the LMS refuses to begin', async () => {
    const pupil = await course.enrol(version, course.download(version, BONDS));
    await pupil.fail({ call: 'Initialize' });
    await pupil.launch();
    await pupil.start();
    await pupil.answer('++++');
    await expect.poll(pupil.notice).toBe('Marks are not being recorded here.');
    await pupil.close();
    expect(await Promise.all(['SetValue', 'Finish'].map(pupil.count))).toEqual([0, 0]);
  });

  test('plays, and says that marks are not recorded, with no LMS', async () => {
    const page = await course.kit.visit(await course.download(version, BONDS));
    await press(page, 'start');
    await expect.poll(() => textOf(page, 'prompt')).toMatch(/add up to/);
    await expect
      .poll(() => page.locator('.math-lms-notice[role="status"]').textContent())
      .toBe('Marks are not being recorded here.');
  });
});
