// How a game with typed answers gets the reader that its list needs.
import { problemsIn } from '../../engine/questions/fact-list';
import type { Sum } from '../../engine/questions/facts';
import type { Listed } from '../../engine/questions/topic';
import { FACT_SETTINGS } from '../../engine/settings/fact-settings';
import { FACT_LIST, type ListReader } from '../../engine/settings/list-reader';
import { readSetting } from '../../engine/settings/read-settings';
import type { AnswerForm } from '../answer/answer-field';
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

/** What the answer field needs beyond digits, in a game whose list has an equation. */
export function formFor(view: View, listed: Listed, open: Sum): AnswerForm | undefined {
  return EQUATIONS.module?.answerForm(view, listed ?? [], open);
}
