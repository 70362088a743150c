// A game that was continued on two devices may be handed in from each, and again once they are joined. The join gives
// one side the id `<game's id>~<hash>`. If it is a daily practice, that side keeps only its own answers.
import { groupBy } from '../../../src/engine/core/group-by';
import { range } from '../../../src/engine/core/numbers';
import { scoreOf } from '../../../src/engine/record/session';
import type { ClassResult, PlayedResult } from '../../../src/storage/class/class-result';
import { answerMatcher, branchesOf, furthestOf } from '../../../src/storage/class/join-results';
import { packRecord, unpackRecord } from '../../../src/storage/packed-record';
import { rootId } from '../../../src/storage/progress/join-results';
import { finalisePractice, isOwnPractice, type PracticeSession } from '../../../src/engine/practice/record';

const rootOf = ({ id }: PlayedResult): string => rootId(id);

/** How many of the first answers of a practice's copy are in another copy too. */
function repeatedIn(other: PlayedResult, copy: PlayedResult): number {
  const matches = answerMatcher(other, copy);
  const runFrom = (start: number): number => {
    let length = 0;
    while (matches(start + length, length)) length++;
    return length;
  };
  if (other.id === copy.id) return runFrom(0);
  // One answer can be the same by chance, so the run must last until one of the two copies ends.
  const [theirs, own] = [other.score.answered, copy.score.answered];
  const start = range(0, theirs - 1).find(place => runFrom(place) === Math.min(own, theirs - place));
  return start === undefined ? 0 : runFrom(start);
}

/** Each copy of a practice with only the answers that no copy before it has. */
function withoutRepeats(copies: readonly PlayedResult[]): PlayedResult[] {
  return copies.flatMap((copy, i) => {
    const repeated = Math.max(0, ...copies.slice(0, i).map(other => repeatedIn(other, copy)));
    if (repeated === 0) return copy;
    const session = unpackRecord(copy) as PracticeSession;
    const attempts = session.attempts.slice(repeated);
    const own = finalisePractice({ ...session, attempts, outcome: 'ended' });
    return attempts.length > 0 ? { ...copy, ...packRecord(own), score: scoreOf(own) } : [];
  });
}

/** What counts of the results of one game. Each side of a marked game stays whole, since its mark needs all its answers. */
function sidesOf(results: PlayedResult[]): PlayedResult[] {
  const copies = results
    .sort((a, b) => Date.parse(a.head.startedAt) - Date.parse(b.head.startedAt) || (a.id < b.id ? -1 : 1))
    .flatMap(result => branchesOf(result).map(branch => ({ ...result, ...branch, branches: undefined })));
  const sides = isOwnPractice(copies[0].head) ? withoutRepeats(copies) : furthestOf(copies);
  // With one id they share the teacher's corrections, whichever copies come later.
  return sides.map(side => ({ ...side, id: rootOf(side) }));
}

/** A markbook's results as they count: each side of a forked game once, however often and from wherever it came. */
export function withForksApart(results: readonly ClassResult[]): readonly ClassResult[] {
  const played = results.filter(result => result.kind === 'played');
  const roots = new Set(played.filter(({ id, branches }) => branches || id.includes('~')).map(rootOf));
  if (roots.size === 0) return results;
  const forked = new Set(played.filter(result => roots.has(rootOf(result))));
  const sides = [...groupBy([...forked], rootOf).values()].flatMap(sidesOf);
  return [...results.filter(result => !forked.has(result as PlayedResult)), ...sides];
}
