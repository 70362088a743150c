import { describe, expect, test } from 'vitest';
import { press } from '../support/play';
import { NAMES, useCourse, VERSIONS } from './course';

const PASS = 'game=math-game&questions=4&pass-mark=70';
const PRACTICE = 'game=math-game&questions=4&adaptive&remember&keep-open';
const MINUTE = 60_000;
const ELSEWHERE = /also played somewhere else\. Your best mark counts\./;

const course = useCourse();

describe.each(VERSIONS)('a SCORM %s page that is left open in Moodle', version => {
  async function launch(query, moodle = {}) {
    const pupil = await course.enrol(version, course.download(version, query), { moodle });
    await pupil.launch();
    return pupil;
  }

  /** Plays a game on another device, and gives what the server then holds. */
  async function playElsewhere(pupil, query, marks) {
    const other = await course.enrol(version, course.download(version, query), { moodle: {} });
    await pupil.elsewhere(other, async () => {
      await other.start();
      await other.answer(marks);
      await expect.poll(other.notice).toMatch(/is saved/);
    });
    return pupil.stored();
  }

  test.each([{}, { showsScores: false }, { allowsPreview: false }])(
    'leaves a pass from another device alone, with the settings %j',
    async settings => {
      const pupil = await launch(PASS, settings);
      const theirs = await playElsewhere(pupil, PASS, '++++');
      await pupil.start();
      await pupil.answer('-');
      await pupil.page.clock.runFor(6000);
      await expect.poll(pupil.notice).toMatch(ELSEWHERE);
      await pupil.close();
      expect(await pupil.result()).toEqual(['100', 'passed']);
      expect(await pupil.stored()).toEqual(theirs);
      expect(await pupil.moodle()).toMatchObject({ wastedAttempts: 0 });
    },
  );

  test('leaves the mark, the facts and the answers alone when Start is pressed', async () => {
    const pupil = await launch(PRACTICE);
    const theirs = await playElsewhere(pupil, PRACTICE, '++++');
    await pupil.start();
    await pupil.page.clock.runFor(6000);
    await expect.poll(pupil.notice).toMatch(ELSEWHERE);
    await pupil.close();
    expect(await pupil.stored()).toEqual(theirs);
  });

  test('notices work that left the mark as it was, and adds its own at the next launch', async () => {
    const pupil = await launch(PRACTICE);
    await pupil.start();
    await pupil.answer('++++');
    await expect.poll(pupil.answers).toHaveLength(4);
    const theirs = await playElsewhere(pupil, PRACTICE, '+---');
    const [theirAnswers, theirFacts] = [await pupil.answers(), await pupil.facts()];
    await press(pupil.frame, 'again');
    const asked = (await pupil.answer('++--')).map(number => `bond_${number}`);
    await expect.poll(pupil.notice).toMatch(ELSEWHERE);
    expect(await pupil.stored()).toEqual(theirs);
    await expect.poll(pupil.waiting).toEqual([4]);
    await pupil.reopen();
    await expect.poll(pupil.answers).toEqual([...theirAnswers, ...asked]);
    expect(new Set(Object.keys(await pupil.facts()))).toEqual(new Set([...Object.keys(theirFacts), ...asked]));
    expect(await pupil.result()).toEqual(['100', 'incomplete']);
    await expect.poll(pupil.waiting).toEqual([]);
  });

  test('saves everything when the other device has only pressed Start', async () => {
    const pupil = await launch(PRACTICE);
    const other = await course.enrol(version, course.download(version, PRACTICE), { moodle: {} });
    await pupil.elsewhere(other, async () => {
      await other.start();
      await other.page.clock.runFor(6000);
      await expect.poll(other.stored).toHaveProperty(['cmi.suspend_data']);
    });
    await pupil.start();
    await pupil.answer('++++');
    await expect.poll(pupil.notice).toBe('Your mark: 100%. Your result is saved.');
    expect(await pupil.answers()).toHaveLength(4);
  });

  test('still writes a better mark and a pass, and nothing else', async () => {
    const pupil = await launch(PASS);
    const theirs = await playElsewhere(pupil, PASS, '++--');
    const theirAnswers = await pupil.answers();
    await pupil.start();
    await pupil.answer('-+++');
    await expect.poll(pupil.result).toEqual(['75', 'passed']);
    expect(await pupil.answers()).toEqual(theirAnswers);
    expect((await pupil.stored())['cmi.suspend_data']).toBe(theirs['cmi.suspend_data']);
  });

  test('does not deliver a mark from an outage over a better one that was earned meanwhile', async () => {
    const pupil = await launch(PASS);
    await pupil.start();
    await pupil.moodle({ network: 'down' });
    await pupil.answer('++--');
    await expect.poll(pupil.notice).toMatch(/not saved/);
    const theirs = await playElsewhere(pupil, PASS, '++++');
    await pupil.moodle({ network: 'up' });
    await pupil.page.clock.runFor(6000);
    await expect.poll(pupil.notice).toMatch(/Your best: 100%. Pass mark: 70%. You have passed./);
    expect(await pupil.stored()).toEqual(theirs);
  });

  test('goes on saving after hours, and reads the slow page only after a gap', async () => {
    const pupil = await launch(PASS);
    await pupil.start();
    await pupil.page.clock.runFor(6000);
    await pupil.page.clock.fastForward(180 * MINUTE);
    await pupil.moodle({ requests: [] });
    await pupil.answer('+');
    await pupil.page.clock.runFor(6000);
    await pupil.answer('+++');
    await expect.poll(pupil.result).toEqual(['100', 'passed']);
    expect((await pupil.moodle()).requests).toEqual(['prereqs', 'player', 'datamodel', 'prereqs', 'datamodel']);
  });

  test('stops after 30 minutes where the other page’s work cannot be read', async () => {
    const pupil = await launch(PASS, { allowsPreview: false });
    await pupil.page.clock.fastForward(30 * MINUTE);
    await expect.poll(pupil.notice).toMatch(/left too long/);
    expect(await pupil.written(NAMES[version].score)).toEqual([]);
  });
});
