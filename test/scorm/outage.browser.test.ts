import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { readResultCode } from '../../src/engine';
import { press, sessionOf } from '../support/play';
import { NAMES, useCourse, VERSIONS } from './course';

const PASS = 'game=math-game&questions=5&pass-mark=70';

const course = useCourse();

const LMSS = VERSIONS.flatMap(version => [
  { version, name: 'Moodle', moodle: {} },
  { version, name: 'another LMS' },
]);

describe.each(LMSS)('an outage in SCORM $version in $name', ({ version, moodle }) => {
  const { id, mode } = NAMES[version];
  const cut = (pupil, isDown) =>
    moodle ? pupil.moodle({ network: isDown ? 'down' : 'up' }) : pupil.fail(isDown ? { call: 'Commit' } : null);

  /** Gives some answers during an outage, and closes the page. Then the outage ends. */
  async function closedInOutage(marks, query = PASS) {
    const pupil = await course.enrol(version, course.download(version, query), { moodle });
    await pupil.launch();
    await pupil.start();
    await cut(pupil, true);
    await pupil.answer(marks);
    await expect.poll(pupil.waiting).toEqual([marks.length]);
    expect(await pupil.asksBeforeLeaving()).toBe(true);
    await pupil.close();
    await cut(pupil, false);
    expect(await pupil.result()).toEqual([undefined, 'incomplete']);
    return pupil;
  }

  test('asks before leaving, and the next launch sends the mark and each answer once', async () => {
    const pupil = await closedInOutage('++++-');
    await pupil.launch();
    await expect.poll(pupil.result).toEqual(['80', 'passed']);
    await expect.poll(pupil.notice).toBe('Your best: 80%. Pass mark: 70%. You have passed. Your result is saved.');
    await expect.poll(pupil.waiting).toEqual([]);
    expect(await pupil.answers()).toHaveLength(5);
    expect(await pupil.asksBeforeLeaving()).toBe(false);
  });

  test('brings back a game that was not over, and the facts', async () => {
    const pupil = await closedInOutage('+-', `${PASS}&adaptive&remember`);
    await pupil.launch();
    await expect.poll(() => sessionOf(pupil.frame)).toMatchObject({ position: { index: 2 } });
    expect(Object.keys(await pupil.facts()).sort()).toEqual((await pupil.answers()).sort());
    await pupil.answer('+++');
    await expect.poll(pupil.result).toEqual(['80', 'passed']);
    expect(await pupil.answers()).toHaveLength(5);
  });

  test('erases nothing until the LMS confirms it, and offers the code meanwhile', async () => {
    const pupil = await closedInOutage('++++-');
    await cut(pupil, true);
    await pupil.launch();
    expect(await pupil.recordsOffered()).toMatchObject([{ outcome: 'finished' }]);
    await pupil.close();
    expect(await pupil.waiting()).toEqual([5]);
    await cut(pupil, false);
    await pupil.launch();
    await expect.poll(pupil.result).toEqual(['80', 'passed']);
    expect(await pupil.answers()).toHaveLength(5);
  });

  test('offers the code, and writes nothing, when the activity now opens only for review', async () => {
    const pupil = await closedInOutage('++++-');
    const before = await pupil.count('SetValue');
    await pupil.launch({ [mode]: 'review' });
    await expect.poll(pupil.notice).toMatch(/Some earlier answers are not saved\. Give your teacher the result code/);
    expect(await pupil.recordsOffered()).toMatchObject([{ outcome: 'finished' }]);
    expect([await pupil.count('SetValue'), await pupil.waiting()]).toEqual([before, [5]]);
  });

  test('gives another pupil on that browser none of it', async () => {
    const pupil = await closedInOutage('++++-');
    await pupil.launch({ [id]: 'ben' });
    await pupil.start();
    await pupil.answer('+----');
    await expect.poll(pupil.notice).toBe('Your mark: 20%. Pass mark: 70%. Not reached yet. Your result is saved.');
    expect(await pupil.answers()).toHaveLength(5);
    await expect.poll(pupil.waiting).toEqual([5]);
  });
});

describe.each(VERSIONS)('SCORM %s', version => {
  test('does not replay a commit that arrived without a reply, but does send the answers after it', async () => {
    const pupil = await course.enrol(version, course.download(version, PASS), { moodle: {} });
    await pupil.launch();
    await pupil.start();
    await pupil.moodle({ network: 'no replies' });
    const asked = await pupil.answer('++');
    await pupil.page.clock.runFor(6000);
    await expect.poll(pupil.answers).toHaveLength(2);
    await pupil.moodle({ network: 'logged out' });
    asked.push(...(await pupil.answer('++-')));
    await expect.poll(pupil.waiting).toEqual([5]);
    await pupil.close();
    await pupil.moodle({ network: 'up' });
    await pupil.launch();
    await expect.poll(pupil.result).toEqual(['80', 'passed']);
    expect(await pupil.answers()).toEqual(asked.map(number => `bond_${number}`));
  });

  test('gives another activity none of the work', async () => {
    const pupil = await course.open(version, PASS);
    await pupil.start();
    await pupil.fail({ call: 'Commit' });
    await pupil.answer('++++-');
    await expect.poll(pupil.waiting).toEqual([5]);
    await pupil.close();
    await pupil.fail(null);
    await pupil.launch({}, await course.download(version, PASS));
    await pupil.start();
    await pupil.answer('+----');
    await expect.poll(pupil.result).toEqual(['20', 'incomplete']);
    await expect.poll(pupil.waiting).toEqual([5]);
  });

  test('stores nothing on the device where the LMS does not say who the pupil is', async () => {
    const pupil = await course.open(version, PASS, { [NAMES[version].id]: '' });
    await pupil.start();
    await pupil.fail({ call: 'Commit' });
    await pupil.answer('++++-');
    await pupil.page.clock.runFor(60_000);
    await expect.poll(pupil.notice).toMatch(/give your teacher the result code\. Result code$/);
    expect([await pupil.asksBeforeLeaving(), await pupil.waiting()]).toEqual([true, []]);
  });
});

test('a device that refuses IndexedDB still saves to the LMS and resumes', async () => {
  const pupil = await course.enrol('1.2', course.download('1.2', PASS));
  await pupil.page.addInitScript(() => delete IDBFactory.prototype.open);
  await pupil.launch();
  await pupil.start();
  await pupil.answer('++');
  await pupil.reopen();
  await pupil.resumed();
  await pupil.answer('+++');
  await expect.poll(pupil.result).toEqual(['100', 'passed']);
});

test('the picture of a result code scans', async () => {
  const pupil = await course.open('1.2', PASS);
  await pupil.start();
  await pupil.fail({ call: 'Commit' });
  await pupil.answer('+');
  await press(pupil.frame, 'end');
  const records = await pupil.recordsOffered();
  prepareZXingModule({
    overrides: { wasmBinary: readFileSync('node_modules/zxing-wasm/dist/reader/zxing_reader.wasm') },
  });
  const [{ text }] = await readBarcodes(await pupil.page.screenshot());
  expect(readResultCode(text).value).toEqual(records);
});
