// Values that follow from the questions, until the teacher sets them.
import type { Params } from '../../src/browser/query';
import { teacherTextsOf } from '../../src/locales/teacher';
import { yearOf, YEARS } from '../../src/locales/teacher/topics';
import { rulesOf } from '../shared/activity';
import { FOR_NON_READERS } from '../shared/non-readers';
import { draftSettings } from './draft-settings';
import type { Draft } from './draft-shape';
import { topicsIn } from './picked-topics';

/** Whether a draft asks only topics of the first school year. */
function isForYoungest({ game, params }: Draft): boolean {
  const topics = 'topics' in draftSettings(game) ? topicsIn(params) : [];
  return topics.length > 0 && topics.every(id => yearOf(id) === YEARS[0]);
}

/** The rules that a draft's game would have with only some of its values. */
function rulesWith({ game, params, list }: Draft, names: readonly string[]): ReturnType<typeof rulesOf> {
  const all: Params = { ...params, facts: list.stored ?? '' };
  return rulesOf(game, Object.fromEntries(names.flatMap(name => (all[name] ? [[name, all[name]]] : []))));
}

/** Whether a draft is its game's variant, such as "Beat your best". */
export function isVariant(draft: Draft): boolean {
  const { variant } = teacherTextsOf(draft.game);
  const rules = variant && rulesWith(draft, Object.keys(variant.values));
  return !!rules?.ok && !!variant?.isOn(rules.value);
}

function suggestionsFor(draft: Draft): Params {
  const { variant, newActivity } = teacherTextsOf(draft.game);
  const rules = isVariant(draft) && rulesWith(draft, ['topics', 'facts', 'round-seconds']);
  const forYoungest = Object.entries(isForYoungest(draft) ? FOR_NON_READERS : {});
  return {
    ...newActivity,
    ...Object.fromEntries(forYoungest.filter(([name]) => name in draftSettings(draft.game))),
    ...(rules && rules.ok && variant?.suggested(rules.value)),
  };
}

/** The values for non-readers that the teacher has changed, or that an opened link lacked. */
function declinedIn(draft: Draft, suggested: Params): string[] {
  return Object.keys(FOR_NON_READERS).filter(name =>
    name in suggested ? draft.params[name] !== suggested[name] : draft.declined?.includes(name),
  );
}

/** A changed draft with the values that now suit it. A value that differs from the last suggestion is the teacher's, and stands. */
export function withSuggestions(draft: Draft, before: Draft): Draft {
  const [old, next] = [before, draft].map(suggestionsFor);
  const declined = declinedIn(before, old);
  const follows = (name: string): boolean =>
    old[name] !== next[name] && (draft.params[name] ?? '') === (old[name] ?? '') && !declined.includes(name);
  const changes = Object.keys({ ...old, ...next })
    .filter(follows)
    .map(name => [name, next[name] ?? '']);
  return { ...draft, declined, params: { ...draft.params, ...Object.fromEntries(changes) } };
}
