import { GAME_NAMES, type GameName } from '../../src/engine/games/names';
import { teacherTextsOf } from '../../src/locales/teacher';
import type { Params } from '../shared/query';
import { newDraft, type Draft } from './draft';
import { PAGE_SECTION } from './labels';

/** A ready-made activity, with the name on its button and the heading that it stands under. */
export interface QuickStart extends Pick<Draft, 'game' | 'params'> {
  readonly name: string;
  readonly heading: string;
}

function startsOf(game: GameName, heading: string, starts: Readonly<Record<string, Params>>): QuickStart[] {
  return Object.entries(starts).map(([name, params]) => ({ name, heading, game, params }));
}

/** Every game's ready-made activities: first those for an age, then the others. */
export const QUICK_STARTS = [
  ...GAME_NAMES.flatMap(game =>
    Object.entries(teacherTextsOf(game).quickStartsByAge ?? {}).flatMap(([ages, starts]) =>
      startsOf(game, ages, starts),
    ),
  ),
  ...GAME_NAMES.flatMap(game => startsOf(game, 'Games', teacherTextsOf(game).quickStarts)),
];

/** A quick start's game and rules, on the page that the teacher has already set up. */
export function withQuickStart(draft: Draft, { game, params }: QuickStart): Draft {
  const page = Object.entries(draft.params).filter(([name]) => PAGE_SECTION.includes(name));
  return newDraft(game, { ...Object.fromEntries(page), ...params });
}
