// Where an activity's questions come from. A draft has one source at a time.
import { msg } from '@lit/localize';
import type { Params } from '../../src/browser/query';
import type { GameName } from '../../src/engine/games/names';
import { draftSettings } from './draft-settings';

/** Each source's name on screen, and its settings. A game has the source if it has the first of those. */
export const SOURCES = {
  topics: { label: msg('Topics'), settings: ['topics', 'difficulty'] },
  list: { label: msg('Your own questions'), settings: ['facts', 'order', 'missing', 'no-repeats'] },
  check: { label: msg('Tables check'), settings: ['preset'] },
  hand: {
    label: msg('Facts by hand'),
    settings: ['tables', 'operations', 'sums', 'factors', 'missing', 'difficulty', 'no-repeats'],
  },
};

/** One of those. */
export type Source = keyof typeof SOURCES;

/** The settings of all sources. */
export const SOURCE_SETTINGS = [...new Set(Object.values(SOURCES).flatMap(({ settings }) => settings))];

/** The settings that change nothing beside topics. */
export const REPLACED_BY_TOPICS = SOURCES.hand.settings.filter(name => !SOURCES.topics.settings.includes(name));

/** The values that make a quiz the tables check. */
export const TABLES_CHECK: Params = { preset: 'tables-check' };

/** The rules that the tables check decides for itself. */
const CHECK_RULES = ['questions', 'question-seconds', 'feedback', 'adaptive'];

/** Whether a game can take its questions from a source. */
export function hasSource(game: GameName, source: Source): boolean {
  return SOURCES[source].settings[0] in draftSettings(game);
}

/** Whether a value stays in use when the teacher changes to a source. */
export function goesWith(source: Source, name: string): boolean {
  if (source === 'check' && CHECK_RULES.includes(name)) return false;
  return SOURCES[source].settings.includes(name) || !SOURCE_SETTINGS.includes(name);
}

/** The source that the engine would use for an address. With nothing chosen, the teacher starts from topics. */
export function sourceIn(game: GameName, params: Params, hasList: boolean): Source {
  if (hasList) return 'list';
  if (params.topics || !hasSource(game, 'hand')) return 'topics';
  if (REPLACED_BY_TOPICS.some(name => params[name])) return 'hand';
  return params.preset ? 'check' : 'topics';
}
