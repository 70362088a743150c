// How a game with typed answers gets the reader and the field that its list needs.
import { problemsIn } from '../../engine/questions/fact-list';
import type { Sum } from '../../engine/questions/facts';
import type { Listed } from '../../engine/questions/topic';
import type { Given } from '../../engine/record/sum-attempt';
import { FACT_SETTINGS } from '../../engine/settings/fact-settings';
import { FACT_LIST, type ListReader } from '../../engine/settings/list-reader';
import { readSetting } from '../../engine/settings/read-settings';
import { AnswerField, type FieldOptions } from '../answer/answer-field';
import { textsFeature } from '../frame/language';
import type { View } from '../frame/view';
import { EQUATIONS } from './feature';

/** The best reader that has loaded. */
export function listReader(): ListReader {
  return EQUATIONS.module?.ANY_LIST ?? FACT_LIST;
}

/** Starts loading what the `facts` of some settings need. Gives the wait, or undefined when they can be played now. */
export function loadListReader(view: View, settings: object): Promise<unknown> | undefined {
  const list = readSetting(FACT_SETTINGS.facts, (settings as { facts?: unknown }).facts);
  if (!list || problemsIn(list)) return undefined;
  view.useTexts('equations');
  if (view.use(EQUATIONS)) return undefined;
  const reader = new Promise(resolve => EQUATIONS.whenLoaded(resolve));
  return Promise.all([reader, textsFeature(view.i18n.lang, 'equations')?.loadOrTimeOut()]);
}

/** The answer field for a game with a list, which may be null. `openSum` gives the question that is being answered. */
export function fieldFor(
  view: View,
  onAnswer: (given: Given) => void,
  options: FieldOptions<Given>,
  listed: Listed,
  openSum: () => Sum,
): AnswerField<Given> {
  const Field = listed?.some(sum => sum.operator === 'equation') && EQUATIONS.module?.EquationField;
  return Field ? new Field(view, onAnswer, options, listed ?? [], openSum) : new AnswerField(view, onAnswer, options);
}
