import { Feature } from '../../browser/feature';
import { questionAbout } from '../../engine/questions/question';
import { factsToPractise } from '../../engine/reports/analysis';
import { gridsOf } from '../../engine/reports/fact-grid';
import { hasTopics } from '../../engine/reports/has-topics';
import type { GameAnalysis } from './game-analysis';
import { chip } from './chip';
import type { AnalysisView, Details } from './view';

const BY_TOPIC = new Feature(() => import('./by-topic'));

/** What some records show below their totals. It is by fact, until the topics that they need have loaded. */
export function detailsOf(view: AnalysisView, analysis: GameAnalysis): Details {
  const { sessions, tally } = analysis;
  const topics = sessions.some(hasTopics) && view.use(BY_TOPIC);
  if (topics) return topics.detailsByTopic(view, analysis);
  const facts = [...tally.facts.values()].map(({ fact }) => fact);
  return {
    grids: gridsOf(facts, sessions),
    inGrids: tally,
    inSummary: tally,
    topics: false,
    toPractise: factsToPractise(tally).map(({ fact }) => chip(view, questionAbout(fact))),
  };
}
