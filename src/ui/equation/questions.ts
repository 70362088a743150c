// How a game with typed answers gets the code and the field that its list or its topics need.
import { Feature } from '../../browser/feature';
import { problemsIn } from '../../engine/questions/fact-list';
import type { Sum } from '../../engine/questions/facts';
import type { Listed } from '../../engine/questions/fact-set';
import type { Given } from '../../engine/record/sum-attempt';
import { FACT_SETTINGS } from '../../engine/settings/fact-settings';
import { FACT_LIST, type ListReader } from '../../engine/settings/list-reader';
import { readSetting } from '../../engine/settings/read-settings';
import { AnswerField, type FieldOptions } from '../answer/answer-field';
import { textsFeature } from '../frame/language';
import type { View } from '../frame/view';
import { EQUATIONS } from './feature';

/** The reader of any list. */
export const LISTS = new Feature(() => import('./any-list'));

/** The topics. */
export const TOPICS = new Feature(() => import('./topics'));

// Each of those draws equations too, which saves a second download.
for (const feature of [LISTS, TOPICS]) feature.whenLoaded(module => (EQUATIONS.module ??= module));

type TypedGame = Parameters<NonNullable<typeof TOPICS.module>['withTopics']>[0];

/** A game's moves, with the best reader of lists that has loaded, and with topics once they have. */
export function withQuestions<Game extends TypedGame>(plainGame: (lists: ListReader) => Game): Game {
  const game = plainGame(LISTS.module?.ANY_LIST ?? FACT_LIST);
  return TOPICS.module?.withTopics(game) ?? game;
}

/** Starts loading what the `facts` or `topics` of some settings need. Gives the wait, or undefined when they can be played now. */
export function loadQuestions(
  view: View,
  { facts, topics }: { facts?: unknown; topics?: unknown },
): Promise<unknown> | undefined {
  const list = readSetting(FACT_SETTINGS.facts, facts);
  const feature = (list ? !problemsIn(list) && LISTS : readSetting(FACT_SETTINGS.topics, topics) && TOPICS) as
    Feature<unknown> | false;
  if (!feature) return undefined;
  view.useTexts('equations');
  const loaded = view.waitFor(feature);
  return loaded && Promise.all([loaded, textsFeature(view.i18n.lang, 'equations')?.loadOrTimeOut()]);
}

/** The answer field for a game with a list, which may be null. `openSum` gives the question that is being answered. */
export function fieldFor(
  view: View,
  onAnswer: (given: Given) => void,
  options: FieldOptions<Given>,
  listed: Listed,
  openSum: () => Sum,
): AnswerField<Given> {
  const Field = listed?.some(sum => sum.operator === 'equation') && (LISTS.module ?? TOPICS.module)?.EquationField;
  return Field ? new Field(view, onAnswer, options, listed ?? [], openSum) : new AnswerField(view, onAnswer, options);
}
