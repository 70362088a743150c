import { expect, test } from 'vitest';
import { part } from '../support/play';
import { useCourse } from './course';

const course = useCourse();

test('in a frame that is taller than the window, a package’s game is laid out for the window', async () => {
  const { page, frame, start } = await course.open('1.2', 'game=math-game');
  const height = async () => (await part(frame, 'frame').boundingBox()).height;
  expect(await height()).toBe(500);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(height).toBe(288);
  await start();
  for (const piece of await part(frame, 'prompt').or(part(frame, 'number')).all()) {
    const box = await piece.boundingBox();
    expect([box.y >= 0, box.y + box.height <= 288]).toEqual([true, true]);
  }
});
