import { GAME_NAMES } from '../../src/engine/games/lookup';
import { teacherWordsOf } from '../../src/locales/teacher';
import type { Draft } from './draft';
import { PAGE_SECTION } from './labels';

/** Every game's ready-made activities, each with the name on its button. */
export const QUICK_STARTS = GAME_NAMES.flatMap(game =>
  Object.entries(teacherWordsOf(game).quickStarts).map(([name, params]) => ({ name, game, params })),
);

/** A quick start's game and rules, on the page that the teacher has already set up. */
export function withQuickStart(draft: Draft, { game, params }: Draft): Draft {
  const page = Object.entries(draft.params).filter(([name]) => PAGE_SECTION.includes(name));
  return { game, params: { ...Object.fromEntries(page), ...params } };
}
