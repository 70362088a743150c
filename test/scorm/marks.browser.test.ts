import { describe, expect, test } from 'vitest';
import { enter, press, readCards, sessionOf } from '../support/play';
import { NAMES, useCourse, VERSIONS } from './course';

const BONDS = 'game=math-game&questions=4';
const RACE = 'game=mathmatic-race&tables=7,8&target=4&rounds=1&pass-mark=60';

const course = useCourse();

describe.each(VERSIONS)('a SCORM %s package', version => {
  const { score, status, mode, core } = NAMES[version];

  test('writes no score and no completion when it is only opened, or started, and closed', async () => {
    const pupil = await course.open(version, BONDS);
    await expect.poll(pupil.result).toEqual([undefined, 'incomplete']);
    await expect.poll(pupil.notice).toBe('');
    await pupil.reopen();
    await pupil.start();
    await press(pupil.frame, 'end');
    await pupil.page.clock.runFor(62_250);
    await pupil.close();
    await expect.poll(pupil.result).toEqual([undefined, 'incomplete']);
    await expect.poll(() => pupil.count('Finish')).toBe(2);
    await expect.poll(pupil.stored).toMatchObject({
      [`${core}exit`]: 'suspend',
      [`${core}session_time`]: version === '1.2' ? '00:01:05.25' : 'PT65.25S',
    });
  });

  test('marks one right answer and End Game out of 20', async () => {
    const pupil = await course.open(version, 'game=math-game');
    await pupil.start();
    await pupil.answer('+');
    await press(pupil.frame, 'end');
    await expect.poll(pupil.result).toEqual(['5', 'incomplete']);
  });

  test('commits the score, then the status, and each answer, at the end of a game', { tags: 'quick' }, async () => {
    const pupil = await course.open(version, BONDS);
    await pupil.start();
    const asked = await pupil.answer('++-+');
    await expect.poll(pupil.result).toEqual(['75', 'completed']);
    await expect.poll(pupil.notice).toBe('Your mark: 75%. Your result is saved.');
    expect(await pupil.count('Finish')).toBe(0);
    const sets = (await pupil.calls()).map(call => call.join(' '));
    expect(sets.indexOf(`SetValue ${score} 75`)).toBeLessThan(sets.indexOf(`SetValue ${status} completed`));
    const stored = await pupil.stored();
    expect(stored['cmi.score.scaled']).toBe(version === '2004' ? '0.75' : undefined);
    const column = field => [0, 1, 2, 3, 4].map(row => stored[`cmi.interactions.${row}.${field}`]).filter(Boolean);
    expect(column('id')).toEqual(asked.map(number => `bond_${number}`));
    expect(column('result').map(result => result === 'correct')).toEqual([true, true, false, true]);
    const { attempts } = await sessionOf(pupil.frame);
    expect(column(version === '1.2' ? 'student_response' : 'learner_response')).toEqual(
      attempts.map(({ given }) => `${given}`),
    );
  });

  test('stays incomplete below the pass mark, passes at it, and never falls afterwards', async () => {
    const pupil = await course.open(version, `${BONDS}&pass-mark=75`);
    await pupil.start();
    await pupil.answer('++--');
    await expect.poll(pupil.result).toEqual(['50', 'incomplete']);
    await pupil.reopen();
    await pupil.start();
    await pupil.answer('+++');
    await press(pupil.frame, 'end');
    await expect.poll(pupil.result).toEqual(['75', 'incomplete']);
    await press(pupil.frame, 'again');
    await pupil.answer('+---');
    await expect.poll(pupil.result).toEqual(['75', 'incomplete']);
    await press(pupil.frame, 'again');
    await pupil.answer('+++-');
    await expect.poll(pupil.result).toEqual(['75', 'passed']);
    await pupil.reopen();
    await pupil.start();
    await pupil.answer('----');
    await press(pupil.frame, 'again');
    await pupil.answer('+');
    await pupil.close();
    await expect.poll(pupil.result).toEqual(['75', 'passed']);
    expect([...new Set(await pupil.written(score))]).toEqual(['50', '75']);
    expect((await pupil.written(status)).lastIndexOf('incomplete')).toBe(0);
  });

  test('tells the pupil their mark, the pass mark and whether it is reached', async () => {
    const pupil = await course.open(version, `${BONDS}&pass-mark=66,5`);
    const statuses = async () => [(await pupil.stored())[status], (await pupil.stored())['cmi.success_status']];
    await pupil.start();
    await pupil.answer('++--');
    await expect.poll(pupil.notice).toBe('Your mark: 50%. Pass mark: 66.5%. Not reached yet. Your result is saved.');
    await expect.poll(statuses).toEqual(['incomplete', version === '2004' ? 'failed' : undefined]);
    await pupil.reopen();
    await expect.poll(pupil.notice).toBe('Your best: 50%. Pass mark: 66.5%. Not reached yet.');
    await pupil.start();
    await expect.poll(pupil.notice).toBe('');
    await pupil.answer('+++');
    await press(pupil.frame, 'end');
    await expect.poll(pupil.notice).toMatch(/^Your mark: 75%. Pass mark: 66.5%. Play to the end to pass./);
    await press(pupil.frame, 'again');
    await pupil.answer('++++');
    await press(pupil.frame, 'again');
    await pupil.answer('+---');
    await expect.poll(pupil.notice).toMatch(/^Your mark: 25%. Your best: 100%. Pass mark: 66.5%. You have passed./);
    await expect.poll(pupil.waiting).toEqual([]);
    await pupil.reopen({ 'cmi.suspend_data': '' });
    await pupil.start();
    await pupil.answer('----');
    await expect.poll(pupil.result).toEqual(['100', 'passed']);
  });

  test('says what is still needed when the best mark came from a game that was stopped', async () => {
    const pupil = await course.open(version, 'game=math-game&questions=5&pass-mark=70');
    const needed = 'Your best: 80%. To pass, finish a game with 70% or more.';
    await pupil.start();
    await pupil.answer('++++');
    await press(pupil.frame, 'end');
    await press(pupil.frame, 'again');
    await pupil.answer('++---');
    await expect.poll(pupil.notice).toBe(`Your mark: 40%. ${needed} Your result is saved.`);
    await pupil.reopen();
    await expect.poll(pupil.notice).toBe(needed);
  });

  test('writes no score until it is better than the one at launch', async () => {
    const pupil = await course.open(version, `${BONDS}&keep-open`, { [score]: '50' });
    await pupil.start();
    await pupil.answer('++--');
    await expect.poll(pupil.answers).toHaveLength(4);
    expect(await pupil.written(score)).toEqual([]);
    await press(pupil.frame, 'again');
    await pupil.answer('+++-');
    await expect.poll(() => pupil.written(score)).toEqual(['75']);
  });

  test('commits the time with a pass, before the page closes', async () => {
    const pupil = await course.open(version, BONDS);
    await pupil.start();
    await pupil.page.clock.runFor(62_250);
    await pupil.answer('++++');
    await expect
      .poll(async () => (await pupil.stored())[`${core}session_time`])
      .toBe(version === '1.2' ? '00:01:05.25' : 'PT65.25S');
  });

  test('that is kept open reports the best mark, and never completes', async () => {
    const pupil = await course.open(version, `${BONDS}&keep-open&pass-mark=75`);
    for (const marks of ['+---', '++++', '++--']) {
      await pupil.start();
      await pupil.answer(marks);
      await pupil.reopen();
    }
    await expect.poll(pupil.result).toEqual(['100', 'incomplete']);
    expect(await pupil.written('cmi.success_status')).toEqual([]);
  });

  test('fails a bot that wins the race by guessing fast', { tags: 'quick' }, async () => {
    const pupil = await course.open(version, RACE);
    await pupil.start();
    const [first] = await pupil.answer('---+'.repeat(4));
    await expect.poll(async () => (await sessionOf(pupil.frame)).outcome).toBe('won');
    await expect.poll(pupil.result).toEqual(['25', 'incomplete']);
    await expect
      .poll(async () => (await pupil.stored())['cmi.interactions.0.id'])
      .toBe(`multiply_${first.replace(' × ', '_')}`);
  });

  test('completes with a lost race that reaches the pass mark, and takes a huge answer', async () => {
    const pupil = await course.open(version, RACE.replace('60', '50'));
    await pupil.start();
    await pupil.answer('+++');
    await enter(pupil.frame, 123456789);
    await pupil.page.clock.runFor(30_000);
    await expect.poll(async () => (await sessionOf(pupil.frame)).outcome).toBe('lost');
    await expect.poll(pupil.result).toEqual(['56.25', 'passed']);
    await expect.poll(async () => (await pupil.stored())['cmi.interactions.3.result']).toMatch(/wrong|incorrect/);
  });

  test('reports 100 for the trick once it is complete, and shows the pupil no mark', async () => {
    const pupil = await course.open(version, 'game=mystery-number&difficulty=easy');
    await pupil.start();
    await enter(pupil.frame, (await readCards(pupil.frame, 7)).result);
    await pupil.reopen();
    await expect.poll(pupil.result).toEqual([undefined, 'incomplete']);
    await pupil.resumed();
    await press(pupil.frame, 'end');
    await expect.poll(pupil.result).toEqual(['100', 'completed']);
    await expect.poll(pupil.notice).toBe('Your result is saved.');
    await expect.poll(async () => (await pupil.stored())['cmi.interactions.0.id']).toBe('trick_easy');
  });

  test('ignores a drill of mistakes', async () => {
    const pupil = await course.open(version, BONDS);
    await pupil.start();
    await pupil.answer('+++-');
    await expect.poll(pupil.notice).toMatch(/is saved/);
    const before = await pupil.calls();
    await pupil.frame.getByRole('button', { name: 'Practise my mistakes' }).click();
    await pupil.answer('+');
    await pupil.page.clock.runFor(60_000);
    await expect.poll(async () => (await sessionOf(pupil.frame)).practiceOf).toBeDefined();
    expect(await pupil.calls()).toEqual(before);
  });

  test.each([
    [mode, 'review'],
    [mode, 'browse'],
    [`${core}credit`, 'no-credit'],
  ])('writes nothing and says that it is practice when %s is %s', async (name, value) => {
    const pupil = await course.open(version, BONDS, { [name]: value, [score]: '25', [status]: 'incomplete' });
    await pupil.start();
    await pupil.answer('++++');
    await expect.poll(pupil.notice).toBe('This is practice. Your mark will not change.');
    await pupil.close();
    await expect.poll(() => Promise.all(['SetValue', 'Commit', 'Finish'].map(pupil.count))).toEqual([0, 0, 1]);
  });
});

test('a preview in SCORM 1.2 is not finished, which Moodle’s mobile app would store as completed', async () => {
  const pupil = await course.open('1.2', BONDS, { 'cmi.core.lesson_mode': 'browse' });
  await pupil.close();
  expect(await Promise.all(['SetValue', 'Commit', 'Finish'].map(pupil.count))).toEqual([0, 0, 0]);
});
