// A child's weeks. They are worked out from the answers, and from the log where the answers are gone.
import { mondayOf } from '../../browser/days';
import { EMPTY_MEMORY } from '../../engine/adaptive/memory';
import { groupBy } from '../../engine/core/group-by';
import { afterAnswer, countOf } from '../../engine/practice/knowledge';
import { isOwnPractice, type PracticeSession } from '../../engine/practice/record';
import { totalScore, type Score } from '../../engine/questions/tally';
import type { Memory } from '../../engine/record/memory-format';
import { dayOfRow, rowFor } from '../../storage/progress/practices';
import type { Progress } from '../../storage/progress/progress';
import { newestFirst } from '../../storage/progress/result';

/** One week in which a child practised. */
export interface Week extends Score {
  readonly monday: number;
  /** How many days had any answer. */
  readonly days: number;
  readonly seconds: number;
  /** The facts and topics that were known at its end. */
  readonly known: number;
}

function afterPractice(before: Memory, { startedAt, attempts }: PracticeSession): Memory {
  const start = Date.parse(startedAt);
  return attempts.reduce((memory, attempt) => afterAnswer(memory, attempt, start), before);
}

/** Each week, from Monday, in which a child practised, oldest first. The last one has what is known now. */
export function weeksOf({ results, log }: Progress, memory: Memory): Week[] {
  const practices = newestFirst(results)
    .map(({ session }) => session as PracticeSession)
    .filter(isOwnPractice)
    .map(session => ({ session, row: rowFor(session, 0) }));
  const answered = new Set(practices.map(({ row }) => row[0]));
  const logged = [...log.values()].filter(([began]) => !answered.has(began)).map(row => ({ session: null, row }));
  const all = [...practices, ...logged].sort((a, b) => a.row[0] - b.row[0]);
  let replayed: Memory | null = EMPTY_MEMORY;
  return [...groupBy(all, ({ row }) => mondayOf(dayOfRow(row)))].map(([monday, week], place, { length }) => {
    // The log counts what one device knew. After a join, only both devices' answers tell what the child knew.
    for (const { session } of week) replayed = replayed && session && afterPractice(replayed, session);
    const rows = week.map(({ row }) => row);
    const lastLogged = rows.flatMap(([began]) => log.get(began)?.[4] ?? []).at(-1) ?? 0;
    return {
      ...totalScore(rows.map(([, answered, correct]) => ({ answered, correct }))),
      monday,
      days: new Set(rows.map(dayOfRow)).size,
      seconds: rows.reduce((sum, [, , , seconds]) => sum + seconds, 0),
      known:
        place === length - 1
          ? countOf(memory, 'known')
          : Math.max(lastLogged, countOf(replayed ?? EMPTY_MEMORY, 'known')),
    };
  });
}
