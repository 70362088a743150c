import { describe, expect, test } from 'vitest';
import { part, press, textOf } from '../support/play';
import { useCourse, VERSIONS } from './course';

const course = useCourse();

describe.each(VERSIONS)('SCORM %s', version => {
  test('a quiz resumes, is marked out of its questions, and names the missing number and the blank', async () => {
    const pupil = await course.open(
      version,
      'game=math-quiz&facts=3%2B7&missing=operand&questions=4&question-seconds=6&pass-mark=50',
    );
    await pupil.start();
    const asked = await pupil.answer('+-');
    await pupil.reopen();
    await pupil.resumed();
    await expect
      .poll(() => Promise.all([pupil.result(), textOf(pupil.frame, 'round')]))
      .toEqual([['25', 'incomplete'], 'Question 3 / 4']);
    await pupil.start();
    await pupil.page.clock.runFor(7500);
    await pupil.answer('+');
    await part(pupil.frame, 'details').click();
    await expect
      .poll(() => Promise.all([pupil.result(), part(pupil.frame, 'given').count()]))
      .toEqual([['50', 'passed'], 4]);

    const stored = await pupil.stored();
    expect([0, 1].map(i => stored[`cmi.interactions.${i}.id`])).toEqual(
      asked.map(text => `add_3_7_${text[0] === '?' ? 'first' : 'second'}`),
    );
    expect(Object.keys(stored).flatMap(key => /(\d)\.\w+_response$/.exec(key)?.[1] ?? [])).toEqual(['0', '1', '3']);
  });

  test('the tables check is locked, reports no warm-up, and is saved in each gap', async () => {
    const pupil = await course.open(version, 'game=math-quiz&preset=tables-check');
    await press(pupil.frame, 'settings');
    await expect.poll(() => part(pupil.frame, 'options').count()).toBe(1);
    await press(pupil.frame, 'close');
    await pupil.start();
    for (let i = 0; i < 3; i++) await pupil.answer('+').then(() => pupil.page.clock.runFor(3000));
    await pupil.start();
    await pupil.answer('+');
    await expect.poll(pupil.result).toEqual(['4', 'incomplete']);
    expect([(await pupil.answers()).length, await pupil.notice()]).toEqual([1, '']);
  });
});
