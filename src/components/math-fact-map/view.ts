import type { FactState } from '../../engine/reports/fact-map';
import { enAnalysis } from '../../locales/english/analysis';
import { enFactMap } from '../../locales/english/fact-map';
import { enLabels } from '../../locales/english/labels';
import { enTopics } from '../../locales/english/topics';
import type { View } from '../../ui/frame/view';

/** The map's texts, in English. */
export const MAP_TEXTS = { ...enLabels, ...enAnalysis, ...enTopics, ...enFactMap };

/** A view that has those texts. */
export type MapView = View<keyof typeof MAP_TEXTS>;

const STATE_KEYS = { known: 'dailyKnown', learning: 'dailyLearning', right: 'mapRight' } as const;

/** What a state is called. */
export function stateName({ i18n }: MapView, state: FactState): string {
  return i18n.text(STATE_KEYS[state as keyof typeof STATE_KEYS] ?? state);
}
