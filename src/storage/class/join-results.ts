// How two copies of one result become one. Every choice is the greatest by some ranking, and
// never "the one that came first", so copies join to the same in any order.
import { codedMs } from '../../engine/codes/record-bits';
import { unpackRecord } from '../packed-record';
import { handInFields, type Branch, type ClassResult, type MoodleResult, type PlayedResult } from './class-result';

type Rank = readonly (string | number)[];

/** Sorts the highest rank first. Ranks are compared place by place. */
function highestFirst<T>(items: readonly T[], rankOf: (item: T) => Rank): T[] {
  return [...items].sort((a, b) => {
    const [x, y] = [rankOf(a), rankOf(b)];
    const place = x.findIndex((value, i) => value !== y[i]);
    return place < 0 ? 0 : x[place] > y[place] ? -1 : 1;
  });
}

/** Whichever value is there, or the same one of two on every device. */
const either = <T>(a: T, b: T): T => highestFirst([a, b], value => [JSON.stringify(value) ?? ''])[0];

/** Tells whether the answer at a place in one copy is the answer at a place in another. The time tells two right answers apart. */
export function answerMatcher(a: Branch, b: Branch): (placeInA: number, placeInB: number) => boolean {
  const round = a.fromCode || b.fromCode ? codedMs : Math.round;
  const [first, second] = [a, b].map(copy =>
    unpackRecord(copy).attempts.map(({ given, ms }) => `${given} ${round(ms)}`),
  );
  return (i, j) => i in first && first[i] === second[j];
}

/** Whether a copy of a game is another one, or an earlier state of it. */
function isPrefixOf(earlier: Branch, later: Branch): boolean {
  const matches = answerMatcher(earlier, later);
  // A long game may have dropped its oldest answers.
  const shift = (earlier.head.earlier?.answered ?? 0) - (later.head.earlier?.answered ?? 0);
  return unpackRecord(earlier).attempts.every((_, i) => i + shift < 0 || matches(i, i + shift));
}

/** The copies of a game that no other copy continues, the longest first. */
export function furthestOf<Copy extends Branch>(copies: readonly Copy[]): Copy[] {
  const sorted = highestFirst(copies, ({ head, rows, score, fromCode }) => [
    score.answered,
    head.revision,
    Number(!fromCode),
    JSON.stringify([head, rows]),
  ]);
  return sorted.filter((copy, i) => !sorted.slice(0, i).some(later => isPrefixOf(copy, later)));
}

/** A game's branches, the longest first. Nearly every game has just one. */
export function branchesOf({ head, rows, score, fromCode, branches = [] }: PlayedResult): Branch[] {
  return [{ head, rows, score, fromCode }, ...branches];
}

function firstAdded(copies: readonly ClassResult[]): number | undefined {
  return copies.flatMap(({ addedAt }) => addedAt ?? []).sort((a, b) => a - b)[0];
}

function joinPlayed(a: PlayedResult, b: PlayedResult): PlayedResult {
  const [longest, ...others] = furthestOf([a, b].flatMap(branchesOf));
  return {
    ...a,
    ...longest,
    branches: others.length > 0 ? others : undefined,
    // A file from "Download results" has no title, and a code has no folder.
    title: either(a.title, b.title),
    ...handInFields(name => either(a[name], b[name])),
    account: either(a.account, b.account),
    file: either(a.file, b.file),
    addedAt: firstAdded([a, b]),
  };
}

function joinMoodle(a: MoodleResult, b: MoodleResult): MoodleResult {
  const best = (rankOf: (row: MoodleResult) => Rank): MoodleResult => highestFirst([a, b], rankOf)[0];
  const { lastAt, mark } = best(row => [row.lastAt, row.mark ?? -1]);
  // An export with fewer boxes ticked must not take away what a fuller one gave.
  const { title, isTitled } = best(row => [Number(row.isTitled), row.title]);
  const fullest = best(({ answers, answersAt, lastAt: exportedAt }) => [
    answers.length + answers.filter(([id]) => id).length,
    answersAt ?? exportedAt,
    // A copy that went through a spreadsheet may have lost its fractions.
    answers.filter(([, given]) => given !== null).length,
    JSON.stringify(answers),
  ]);
  const answersAt = fullest.answersAt ?? fullest.lastAt;
  return {
    ...a,
    account: either(a.account, b.account),
    activity: [a.activity, b.activity].sort()[0],
    startedAt: [a.startedAt, b.startedAt].sort()[0],
    title,
    isTitled,
    lastAt,
    addedAt: firstAdded([a, b].filter(row => row.lastAt === lastAt)),
    mark,
    answers: fullest.answers,
    answersAt: answersAt === lastAt ? undefined : answersAt,
    ...((a.isUnmarked || b.isUnmarked) && { mark: null, isUnmarked: true }),
  };
}

/** All that two copies of one result hold. It is `a` itself when `b` adds nothing. */
export function joinResults(a: ClassResult, b: ClassResult): ClassResult {
  const text = JSON.stringify(a);
  if (text === JSON.stringify(b)) return a;
  if (a.kind !== b.kind) return a.kind === 'played' ? a : b;
  const joined = a.kind === 'played' ? joinPlayed(a, b as PlayedResult) : joinMoodle(a, b as MoodleResult);
  return JSON.stringify(joined) === text ? a : joined;
}
