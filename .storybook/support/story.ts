// A story is the way to a screen, which works in every language and follows the controls, and a check of that screen.
import type { StoryContext } from '@storybook/web-components-vite';
import { FORCE_REMOUNT, STORY_ARGS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { player } from './play';

/** The hands and eyes that a story's steps and checks are given. */
export type Player = Awaited<ReturnType<typeof player>>;

/** Long enough to finish typing in a control, since playing takes the focus. */
const TYPING_PAUSE_MS = 700;

/** Changed controls may rule a screen out, as no timer rules out "Time's Up!". The story then stops this soon. */
const SHORT_PATIENCE_MS = 2000;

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
    const control = frameElement?.ownerDocument.activeElement as HTMLElement | undefined;
    // `npm run check:stories` reads this.
    canvasElement.dataset.reached = 'no';
    const game = await player(canvasElement, undefined, changed ? SHORT_PATIENCE_MS : undefined);
    try {
      const found = await reach(game, canvasElement);
      await game.find(shows);
      canvasElement.dataset.reached = 'yes';
      if (!changed && globals.lang === 'en') await check?.(game, found);
    } catch (error) {
      if (!changed) throw error;
    } finally {
      if (changed && control?.matches('input, textarea')) control.focus();
    }
  };
}

/** The way to a screen that is there from the start. */
export const atOnce = (): void => undefined;

/** Makes a changed control play its story again. Storybook itself would only draw a new element. */
export function replayOnControls(): void {
  const channel = addons.getChannel();
  let timer: ReturnType<typeof setTimeout>;
  channel.on(STORY_ARGS_UPDATED, ({ storyId }) => {
    clearTimeout(timer);
    timer = setTimeout(() => channel.emit(FORCE_REMOUNT, { storyId }), TYPING_PAUSE_MS);
  });
}
