// Types into Storybook's own controls while a story is played.
import { expect, test } from 'vitest';
import { useStorybook } from '../support/storybook';

const kit = useStorybook();

/** Runs in the stories' frame: while `isHeld`, a story waits after its first press, as it might on a slow machine. */
function holdStories() {
  const { setTimeout: realTimeout } = window;
  const waiting = [];
  window.hold = { waiting };
  addEventListener('click', () => (window.hold.isHeld ??= true), true);
  window.setTimeout = (run, ms = 0) => (window.hold.isHeld && ms === 0 ? waiting.push(run) : realTimeout(run, ms));
}

test.for([
  ['elements-math-quiz--after-a-miss', 'wrong'],
  ['elements-mathmatic-race--settings', 'options'],
])('a control keeps every key and the focus while %s replays', async ([id, part]) => {
  const page = await kit.open(`index.html?path=/story/${id}&globals=a11y.manual:!true`);
  const story = page.frameLocator('#storybook-preview-iframe');
  const control = page.locator('#control-seed');
  await story.locator('[data-reached=yes]').waitFor();
  await control.click();
  await page.keyboard.press('End');
  await control.evaluate(field => field.addEventListener('blur', () => (window.hasLostFocus = true)));
  await story.locator('html').evaluate(holdStories);

  // These keys come in the middle of a replay, and then a pause asks for another.
  await page.keyboard.type('1');
  await expect.poll(() => story.locator('html').evaluate(() => window.hold.waiting.length)).toBeGreaterThan(0);
  await page.keyboard.type('23');
  await story.locator('[seed="week-3123"]').waitFor();
  await story.locator('html').evaluate(async () => {
    await new Promise(resolve => setTimeout(resolve, 1500));
    window.hold.isHeld = false;
    for (const run of window.hold.waiting) run();
  });
  await story.locator(`[seed="week-3123"] [part~=${part}]`).first().waitFor();

  await page.keyboard.type('4');
  await story.locator(`[data-reached=yes] [seed="week-31234"] [part~=${part}]`).first().waitFor();
  expect(await control.inputValue()).toBe('week-31234');
  expect(await page.evaluate(() => window.hasLostFocus)).toBeUndefined();
  expect(await story.locator('html').evaluate(() => 'hold' in window), 'the frame was not reloaded').toBe(true);

  await story.locator(`[part~=${part}]`).first().click();
  await expect
    .poll(() => page.evaluate(() => window.hasLostFocus), { message: 'a real press takes the focus' })
    .toBe(true);
});
