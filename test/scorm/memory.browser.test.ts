import { describe, expect, test } from 'vitest';
import { press, textOf } from '../support/play';
import { NAMES, useCourse, VERSIONS } from './course';

const PRACTICE = 'game=math-game&questions=2&adaptive&remember&keep-open';

const course = useCourse();

const onDevice = ({ page }) => page.evaluate(() => ({ ...localStorage }));

describe.each(VERSIONS)('the fact memory in a SCORM %s package', version => {
  async function afterOneMiss() {
    const pupil = await course.open(version, PRACTICE);
    await pupil.start();
    const [, missed] = await pupil.answer('+-');
    return { pupil, missed };
  }

  test('is in the suspend data and not on the device, and leads the next day’s game', async () => {
    const { pupil, missed } = await afterOneMiss();
    await expect.poll(async () => (await pupil.facts())?.[`bond_${missed}`][0]).toBe(0);
    await pupil.close();
    await pupil.page.clock.fastForward(24 * 36e5);
    await pupil.launch();
    await expect.poll(() => textOf(pupil.frame, 'memory-toggle')).toBe('My facts');
    await pupil.start();
    expect(await pupil.answer('+')).toEqual([missed]);
    await pupil.page.clock.runFor(6000);
    await expect.poll(async () => (await pupil.facts())?.[`bond_${missed}`][0]).toBe(1);
    await expect.poll(pupil.waiting).toEqual([]);
    expect(await onDevice(pupil)).toEqual({});
  });

  test('can be erased, which keeps the mark', async () => {
    const { pupil } = await afterOneMiss();
    await pupil.reopen();
    for (const name of ['memory-toggle', 'memory-erase', 'memory-confirm']) await press(pupil.frame, name);
    await pupil.close();
    await expect.poll(() => Promise.all([pupil.facts(), pupil.result()])).toEqual([undefined, ['50', 'incomplete']]);
  });

  test('is used in review mode, and is then saved nowhere', async () => {
    const { pupil, missed } = await afterOneMiss();
    await pupil.reopen({ [NAMES[version].mode]: 'review' });
    const before = await pupil.count('SetValue');
    await pupil.start();
    expect(await pupil.answer('++')).toContain(missed);
    await press(pupil.frame, 'memory-toggle');
    await expect.poll(() => textOf(pupil.frame, 'memory-note')).toBe('Your facts cannot be saved here.');
    expect([await pupil.count('SetValue'), await onDevice(pupil)]).toEqual([before, {}]);
  });
});
