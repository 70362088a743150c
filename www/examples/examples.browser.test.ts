import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from '../../test/support/browser';
import { playCourse } from '../../test/support/course';

const kit = useBrowser();

test('the home page leads to the course, which plays to its end', { tags: ['quick'] }, async () => {
  const page = await kit.visit('/site/index.html');
  await page.getByRole('link', { name: 'See an example course' }).click();
  await playCourse(page);
});

test('homework cannot be handed in before the kit has loaded', async () => {
  const page = await kit.visit('/site/examples/index.html', { fresh: true });
  await page.evaluate(() => localStorage.setItem('course::lesson-1', 'true'));
  await page.route('**/math-game-elements.js', route => route.abort());
  await page.getByRole('link', { name: '2. Sharing' }).click();
  await page.getByRole('button', { name: 'Hand in' }).click();
  expect(await page.evaluate(() => localStorage.getItem('course::lesson-2'))).toBe(null);
  expect(await page.textContent('output')).toBe('');
});

test('the course has at most 30 lines of script', () => {
  const read = file => readFileSync(`www/examples/${file}`, 'utf8');
  expect(read('course.js').trim().split('\n').length).toBeLessThanOrEqual(30);
  for (const page of ['index', 'lesson-2', 'lesson-3']) expect(read(`${page}.html`)).not.toMatch(/<script>| on\w+=/);
});
