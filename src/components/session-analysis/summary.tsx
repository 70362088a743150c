import { h, type VNode } from '@stencil/core';
import type { SummaryLine } from '../../engine/definition/game-parts';
import { summaryFor } from '../../engine/games/summaries';
import type { Sum } from '../../engine/questions/facts';
import { questionAbout } from '../../engine/questions/question';
import { totalScore } from '../../engine/questions/tally';
import type { SharedKey } from '../../locales/english/shared';
import { MATHS, type Content } from '../../ui/frame/box';
import { solved } from '../../ui/game/sums';
import type { GameAnalysis } from './game-analysis';
import type { AnalysisKey, AnalysisView } from './view';

/** Lines of up to this many characters, such as "Points: 40", may share a row. */
const SHORT_LINE = 20;

/** A compact summary lists this many missed questions. */
const COMPACT_PROBLEMS = 4;

function numberList({ i18n }: AnalysisView, numbers: readonly number[]): string {
  // A long game repeats a few dozen numbers thousands of times, and Intl is slow.
  const written: string[] = [];
  return `[${numbers.map(n => (written[n] ??= i18n.number(n))).join(', ')}]`;
}

function problemList(view: AnalysisView, sums: readonly Sum[], most: number): Content {
  // A comma between sums could be taken for a decimal mark.
  const separator = sums.some(sum => sum.operator === 'equation') ? '; ' : ', ';
  const shown = sums.slice(0, most).map((sum, i) => [
    i > 0 && separator,
    sum.operator === 'equation' ? (
      solved(view, questionAbout(sum), false)
    ) : (
      <span {...MATHS} class="sum">
        {view.maths.writeSolved(sum)}
      </span>
    ),
  ]);
  return [shown, sums.length > most && `${separator}…`];
}

function translateLine(
  view: AnalysisView,
  { text: key, values, share, numbers, problems }: SummaryLine<SharedKey | AnalysisKey>,
  most: number,
): Content {
  const sentence = view.i18n.text(key, {
    ...values,
    ...(share !== undefined && { percent: view.i18n.percent(share) }),
    ...(numbers && { list: numberList(view, numbers) }),
  });
  if (!problems) return sentence;
  const [before, after] = sentence.split('{list}');
  return [before, problemList(view, problems, most), after];
}

/** The opening lines for one game's records. */
export function summaryLines(view: AnalysisView, { game, sessions, tally }: GameAnalysis, isCompact: boolean): VNode[] {
  const { text } = view.i18n;
  // A type error here means that a game's summary uses a text that `english/analysis.ts` lacks.
  const lines = summaryFor(game)(sessions, tally).map(
    line => line && translateLine(view, line, isCompact ? COMPACT_PROBLEMS : Infinity),
  );
  const earlier = totalScore(sessions.flatMap(session => session.earlier ?? []));
  const dropped = earlier.answered > 0 && text('lineEarlier', { score: text('score', { ...earlier }) });
  return [...lines, dropped].filter(Boolean).map(line => (
    <div part="line" class={{ line: true, short: typeof line === 'string' && line.length <= SHORT_LINE }}>
      {line}
    </div>
  ));
}
