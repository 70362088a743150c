import { h, type VNode } from '@stencil/core';
import type { SummaryLine } from '../../engine/definition/game-parts';
import { summaryFor } from '../../engine/games/summaries';
import type { Problem } from '../../engine/questions/facts';
import { totalScore } from '../../engine/questions/tally';
import type { SharedKey } from '../../locales/english/shared';
import { MATHS, type Content } from '../../ui/frame/box';
import type { GameAnalysis } from './game-analysis';
import type { AnalysisKey, AnalysisView } from './view';

/** Lines of up to this many characters, such as "Points: 40", may share a row. */
const SHORT_LINE = 20;

function numberList({ i18n }: AnalysisView, numbers: readonly number[]): string {
  // A long game repeats a few dozen numbers thousands of times, and Intl is slow.
  const written: string[] = [];
  return `[${numbers.map(n => (written[n] ??= i18n.number(n))).join(', ')}]`;
}

function problemList({ maths }: AnalysisView, problems: readonly Problem[]): Content {
  return problems.map((problem, i) => [
    i > 0 && ', ',
    <span {...MATHS} class="sum">
      {maths.writeSolved(problem)}
    </span>,
  ]);
}

function translateLine(
  view: AnalysisView,
  { text: key, values, share, numbers, problems }: SummaryLine<SharedKey | AnalysisKey>,
): Content {
  const sentence = view.i18n.text(key, {
    ...values,
    ...(share !== undefined && { percent: view.i18n.percent(share) }),
    ...(numbers && { list: numberList(view, numbers) }),
  });
  if (!problems) return sentence;
  const [before, after] = sentence.split('{list}');
  return [before, problemList(view, problems), after];
}

/** The opening lines for one game's records. */
export function summaryLines(view: AnalysisView, { game, sessions, tally }: GameAnalysis): VNode[] {
  const { text } = view.i18n;
  // A type error here means that a game's summary uses a text that `english/analysis.ts` lacks.
  const lines = summaryFor(game)(sessions, tally).map(line => line && translateLine(view, line));
  const earlier = totalScore(sessions.flatMap(session => session.earlier ?? []));
  const dropped = earlier.answered > 0 && text('lineEarlier', { score: text('score', { ...earlier }) });
  return [...lines, dropped].filter(Boolean).map(line => (
    <div part="line" class={{ line: true, short: typeof line === 'string' && line.length <= SHORT_LINE }}>
      {line}
    </div>
  ));
}
