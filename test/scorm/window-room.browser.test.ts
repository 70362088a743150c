import { expect, test } from 'vitest';
import { part } from '../support/play';
import { choose } from '../support/pupil';
import { useCourse } from './course';

const course = useCourse();

test('in a frame that is taller than the window, a package’s game is laid out for the window', async () => {
  const { page, frame, start } = await course.open('1.2', 'game=math-game');
  const height = async () => (await part(frame, 'frame').boundingBox()).height;
  await expect.poll(height).toBe(500);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(height).toBe(288);
  await start();
  await part(frame, 'number').first().waitFor();
  for (const piece of await part(frame, 'prompt').or(part(frame, 'number')).all()) {
    await expect.poll(() => piece.boundingBox()).toSatisfy(box => box.y >= 0 && box.y + box.height <= 288);
  }
});

test('in a low window, all of a result code is in view', async () => {
  const { page, frame, start, fail, answer } = await course.open('1.2', 'game=math-game&questions=1');
  await page.setViewportSize({ width: 640, height: 360 });
  await start();
  await fail({ call: 'Commit' });
  await answer('+');
  await choose(frame, 'Result code');
  const [code, dialog] = [await part(frame, 'qr').boundingBox(), await frame.locator('dialog').boundingBox()];
  expect(code.y).toBeGreaterThanOrEqual(0);
  expect(code.y + code.height).toBeLessThanOrEqual(Math.min(360, dialog.y + dialog.height));
});

test('an LMS’s long page with no doctype is measured by its window too', async () => {
  const address = await course.download('1.2', 'game=math-game');
  const { page } = await course.enrol('1.2', address);
  await page.setViewportSize({ width: 640, height: 360 });
  await page.setContent(`<iframe src="${address}" width="600" height="900"></iframe>`);
  expect(await page.evaluate(() => document.compatMode)).toBe('BackCompat');
  await expect.poll(async () => (await part(page.frameLocator('iframe'), 'frame').boundingBox()).height).toBe(288);
});
