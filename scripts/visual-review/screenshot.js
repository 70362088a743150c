// Takes a story's screenshot, so that the same story always gives the same picture.
import { importSource } from '../import-source.js';

const { QR_PART_MS } = await importSource('src/browser/qr-picture.ts');

const CONTEXT = {
  viewport: { width: 1024, height: 768 },
  reducedMotion: 'reduce',
  locale: 'en-GB',
  timezoneId: 'UTC',
};

const PLAY_TIMEOUT_MS = 120_000;
const MOST_SHOTS = 10;

/** Runs in the page: stops its clocks, though not its timers, and seeds its random numbers. */
function fixChance(turnMs) {
  // Other timers only read the clock again, but this one turns a QR code to its next part.
  const { setTimeout: wait } = window;
  window.setTimeout = (run, ms, ...given) => wait(ms === turnMs ? () => undefined : run, ms, ...given);
  const now = Date.UTC(2026, 2, 20, 10);
  window.Date = new Proxy(Date, {
    construct: (Real, given, Wanted) => Reflect.construct(Real, given.length > 0 ? given : [now], Wanted),
  });
  Date.now = () => now;
  Performance.prototype.now = () => 1000;
  const seeded = seed => () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  Math.random = seeded(1234);
  // Storybook draws on `Math.random`, which must not change a record's id.
  const random = seeded(5678);
  crypto.getRandomValues = array => {
    array.set(array.map(() => random() * 2 ** 32));
    return array;
  };
}

/** Runs in the page: once the story has been played, gives any error and the window that it asks for. */
function outcomeOfPlay() {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const { phase, story } = window.__STORYBOOK_PREVIEW__?.currentRender ?? {};
  const events = ['playFunctionThrewException', 'storyThrewException', 'storyErrored', 'storyMissing', 'configError'];
  const error = events.map(name => channel?.last(name)?.[0]).find(Boolean);
  if (!error && phase !== 'finished') return null;
  const size = story?.parameters.viewport?.options?.[story.storyGlobals?.viewport?.value]?.styles;
  return {
    error: error && (error.message ?? error.description ?? 'The story did not load.'),
    viewport: size && { width: parseInt(size.width), height: parseInt(size.height) },
  };
}

async function play(page, address) {
  await page.goto(address, { timeout: PLAY_TIMEOUT_MS });
  return (await page.waitForFunction(outcomeOfPlay, null, { timeout: PLAY_TIMEOUT_MS, polling: 50 })).jsonValue();
}

async function stillPicture(page) {
  let last;
  for (let shots = 0; shots < MOST_SHOTS; shots++) {
    const picture = await page.screenshot({ fullPage: true, animations: 'disabled', caret: 'hide' });
    if (last?.equals(picture)) return picture;
    last = picture;
  }
  throw new Error('The story never stood still.');
}

/** Plays a story of the Storybook at `origin` on a new device. Gives its `picture`, its `error`, or both. */
export async function screenshot(browser, origin, id, viewport) {
  const page = await browser.newPage({ ...CONTEXT, ...(viewport && { viewport }) });
  try {
    await page.addInitScript(fixChance, QR_PART_MS);
    const played = await play(page, `${origin}iframe.html?id=${id}&viewMode=story&globals=a11y.manual:!true`);
    // Only the frame around the stories would apply a story's own size.
    if (played.viewport && !viewport) return await screenshot(browser, origin, id, played.viewport);
    return { error: played.error, picture: await stillPicture(page) };
  } catch (error) {
    return { error: error.message };
  } finally {
    await page.close();
  }
}
