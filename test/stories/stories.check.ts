// `npm test` plays every story in English. This plays them in the built Storybook, as its toolbar and controls do.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../scripts/project.js';
import { useStorybook } from '../support/storybook';

const { entries } = JSON.parse(readFileSync('storybook-static/index.json', 'utf8'));
const STORIES = Object.keys(entries).filter(id => entries[id].type === 'story' && !id.startsWith('gallery'));

// Every story is played in German, and in one other language. `ALL_LANGUAGES=1` plays each in all.
const storiesIn = lang =>
  STORIES.filter((_, i) => process.env.ALL_LANGUAGES || lang === 'de' || LANGUAGES[i % LANGUAGES.length] === lang);

const kit = useStorybook();

/** Opens the stories' frame. Its `send` gives a message to Storybook, and waits until a story has been played. */
async function openPreview(lang) {
  const page = await kit.open(`iframe.html?id=${STORIES[0]}&globals=lang:${lang};a11y.manual:!true`);
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.currentRender?.phase === 'finished');
  const send = (type, message) =>
    page.evaluate(
      ([name, data]) =>
        new Promise(resolve => {
          const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
          const root = document.getElementById('storybook-root');
          delete root.dataset.reached;
          channel.once('playFunctionThrewException', error => resolve(error.message));
          const onPhase = ({ newPhase }) => {
            if (newPhase !== 'played') return;
            channel.off('storyRenderPhaseChanged', onPhase);
            const outcome = root.dataset.reached === 'no' ? 'stopped short' : 'played';
            channel.once('storyFinished', () => resolve(outcome));
          };
          channel.on('storyRenderPhaseChanged', onPhase);
          channel.emit(name, data);
        }),
      [type, message],
    );
  return {
    page,
    send,
    show: storyId => send(storyId === STORIES[0] ? 'forceRemount' : 'setCurrentStory', { storyId, viewMode: 'story' }),
  };
}

test.for(LANGUAGES)('stories reach their screens in %s', async lang => {
  const { page, show } = await openPreview(lang);
  for (const id of storiesIn(lang)) {
    expect.soft(await show(id), id).toBe('played');
    if (!id.startsWith('languages')) expect(await page.locator('.page').first().getAttribute('lang')).toBe(lang);
  }
});

test.for([
  ['elements-math-game--after-a-miss', { difficulty: 'hard', doubles: true }, 'number', /^20$/],
  ['elements-math-game--all-questions-answered', { questions: 5 }, 'result', /^4 of 5 right$/],
  ['elements-mathmatic-race--timer-urgent', { tables: '9', 'round-seconds': '60' }, 'timer', /^20$/],
  ['elements-mathmatic-race--won', { target: 12 }, 'result', /^12 points$/],
  ['elements-mystery-number--reveal-hard', { difficulty: 'easy', seed: 'other' }, 'reveal', /is 7$/],
  ['adaptive-play--saved-facts', { size: '400' }, 'memory-count', /^Known: 4$/],
])('a changed control replays %s to its screen', async ([storyId, updatedArgs, part, text]) => {
  const { page, send, show } = await openPreview('en');
  await show(storyId);
  expect(await send('updateStoryArgs', { storyId, updatedArgs })).toBe('played');
  expect(await page.locator(`[part~="${part}"]`).last().textContent()).toMatch(text);
});
