import { expect, test } from 'vitest';
import { part } from '../support/play';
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

test('an LMS’s long page with no doctype is measured by its window too', async () => {
  const address = await course.download('1.2', 'game=math-game');
  const { page } = await course.enrol('1.2', address);
  await page.setViewportSize({ width: 640, height: 360 });
  await page.setContent(`<iframe src="${address}" width="600" height="900"></iframe>`);
  expect(await page.evaluate(() => document.compatMode)).toBe('BackCompat');
  await expect.poll(async () => (await part(page.frameLocator('iframe'), 'frame').boundingBox()).height).toBe(288);
});
