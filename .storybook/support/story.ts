// A story is the way to a screen, which works in every language and follows the controls, and a check of that screen.
import type { StoryContext } from '@storybook/web-components-vite';
import { FORCE_REMOUNT, STORY_ARGS_UPDATED, STORY_RENDER_PHASE_CHANGED } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { FIRST_ELEMENT, player } from './play';

/** The hands and eyes that a story's steps and checks are given. */
export type Player = Awaited<ReturnType<typeof player>>;

/** A story is played again once its controls have been still for this long. */
const TYPING_PAUSE_MS = 300;

/** Changed controls may rule a screen out, as no timer rules out "Time's Up!". The story then stops this soon. */
const SHORT_PATIENCE_MS = 2000;

const BUSY_PHASES = ['loading', 'beforeEach', 'rendering', 'playing', 'afterEach'];

/** How many stories are being played. Storybook's own phase forgets one as soon as a control draws it again. */
let playing = 0;

/**
 * A story's `play`. `reach` leads to the screen, which has the part `shows`. `check` is given what
 * `reach` gave. It knows the story's own settings and English, so it runs only with those.
 */
export function playTo<Found>(
  shows: string,
  reach: (game: Player, canvasElement: HTMLElement) => Found,
  check?: (game: Player, found: Awaited<Found>) => unknown,
) {
  return async ({ canvasElement, args, initialArgs, globals }: StoryContext): Promise<void> => {
    const changed = JSON.stringify(args) !== JSON.stringify(initialArgs);
    // `npm run check:stories` reads this.
    canvasElement.dataset.reached = 'no';
    const first = canvasElement.querySelector(FIRST_ELEMENT);
    playing++;
    try {
      const game = await player(canvasElement, undefined, changed ? SHORT_PATIENCE_MS : undefined);
      const found = await reach(game, canvasElement);
      await game.find(shows);
      canvasElement.dataset.reached = 'yes';
      if (!changed && globals.lang === 'en') await check?.(game, found);
    } catch (error) {
      // A control that is changed meanwhile replaces the element.
      if (!changed && first?.isConnected !== false) throw error;
    } finally {
      playing--;
    }
  };
}

/** The way to a screen that is there from the start. */
export const atOnce = (): void => undefined;

/** Makes a changed control play its story again. Storybook itself would only draw a new element. */
export function replayOnControls(): void {
  const channel = addons.getChannel();
  let timer: ReturnType<typeof setTimeout>;
  let isDrawing = false;
  function replaySoon(storyId: string): void {
    clearTimeout(timer);
    // To remount a story that is still busy, Storybook reloads its frame, and so loses the controls' values.
    const replay = () => (playing > 0 || isDrawing ? replaySoon(storyId) : channel.emit(FORCE_REMOUNT, { storyId }));
    timer = setTimeout(replay, TYPING_PAUSE_MS);
  }
  channel.on(STORY_RENDER_PHASE_CHANGED, ({ newPhase }) => (isDrawing = BUSY_PHASES.includes(newPhase)));
  channel.on(STORY_ARGS_UPDATED, ({ storyId }) => replaySoon(storyId));
}
