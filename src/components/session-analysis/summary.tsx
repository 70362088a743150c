import { h, type VNode } from '@stencil/core';
import { bondScores, totalScore } from '../../engine/analysis';
import type { Problem } from '../../engine/facts';
import { scoreOf, type MysterySession, type RaceSession, type Score } from '../../engine/session';
import type { Content } from '../shared/box';
import type { View } from '../shared/view';
import type { Report } from './report';

function bondLines({ words: { text, number, percent } }: View, { tally }: Report): Content[] {
  const { high, low } = bondScores(tally);
  // A long game repeats a few dozen numbers thousands of times, and Intl is slow.
  const written: string[] = [];
  const list = (numbers: readonly number[]): string => `[${numbers.map(n => (written[n] ??= number(n))).join(', ')}]`;
  const share = (key: 'lineHigh' | 'lineLow', { answered, correct }: Score): Content =>
    answered > 0 && text(key, { percent: percent(correct / answered) });
  return [
    text('lineCorrect', { list: list(tally.made) }),
    text('lineWrong', { list: list(tally.missed) }),
    share('lineHigh', high),
    share('lineLow', low),
  ];
}

function missedLine({ words, maths }: View, { tally }: Report): Content {
  const missed = [...tally.facts.values()].filter(count => count.correct < count.answered);
  const [before, after] = words.text('lineMissed').split('{list}');
  const facts = missed.map(({ fact }, i) => [
    i > 0 && ', ',
    <span dir="ltr" class="sum">
      {maths.writeSolved(fact as Problem)}
    </span>,
  ]);
  return missed.length > 0 && [before, facts, after];
}

function raceLines(view: View, report: Report): Content[] {
  const { text, percent } = view.words;
  const sessions = report.sessions as readonly RaceSession[];
  const { answered, correct } = totalScore(sessions.map(scoreOf));
  const total = (of: (session: RaceSession) => number): number =>
    sessions.reduce((all, session) => all + of(session), 0);
  const minutes = total(session => session.activeMs) / 60_000;
  const timeChoices = new Set(sessions.map(session => session.settings.timeFactor));
  timeChoices.delete(1);
  return [
    text('linePoints', { n: correct }),
    text('lineRounds', { n: total(session => session.position.round) }),
    answered > 0 && text('lineAccuracy', { percent: percent(correct / answered) }),
    answered > 0 && minutes > 0 && text('lineRate', { n: correct / minutes }),
    missedLine(view, report),
    ...[...timeChoices].map(n => (n === 'off' ? text('timeOff') : text('timeMore', { n }))),
  ];
}

function mysteryLines({ words: { text } }: View, { sessions }: Report): Content[] {
  const attempts = (sessions as readonly MysterySession[]).flatMap(session => session.attempts);
  if (attempts.length === 0) return [text('revealCount', { count: 0 })];
  return attempts.map(({ given, revealed: n }) =>
    n === null ? text('lineImpossible', { given }) : text('lineRevealed', { given, n }),
  );
}

const LINES = { 'math-game': bondLines, 'mathmatic-race': raceLines, 'mystery-number': mysteryLines };

/** The opening lines for one game's records. */
export function summaryLines(view: View, report: Report): VNode[] {
  const { text } = view.words;
  const earlier = totalScore(report.sessions.flatMap(session => session.earlier ?? []));
  const dropped = earlier.answered > 0 && text('lineEarlier', { score: text('score', { ...earlier }) });
  return [...LINES[report.game](view, report), dropped].filter(Boolean).map(line => (
    <div part="line" class="line">
      {line}
    </div>
  ));
}
