// What the page itself adds to a markbook when it changes, so that what the report has shown stays true.
import { playerKey } from '../../../src/engine/core/names';
import type { Decision, Entries, Markbook } from '../../../src/storage/class/markbook';
import { dayOf } from '../../shared/days';
import { isNear } from '../../shared/near-texts';
import { fits } from './name-fit';
import type { Person } from './people';
import type { ClassReport } from './report';
import type { Attribution } from './roster';
import { tryOf } from './tries';

/** Whether a new line of the class list is an old one, corrected or written in another form. */
function respells(line: Person, old: Person): boolean {
  return fits(line.name, old.name) || isNear(playerKey(line.name), playerKey(old.name), 1);
}

/** Whether a result has lost its pupil without the teacher's say. */
function isTakenAway(before: Attribution, after: Attribution, { roster }: ClassReport): boolean {
  const { pupil } = before;
  if (!pupil || after.pupil?.key === pupil.key || after.basis === 'move' || after.basis === 'merge') return false;
  // An answer that is undone or changed takes with it the results that followed it.
  if (before.basis === 'origin') return after.basis !== 'unsure' && after.basis !== 'origin';
  if (before.basis === 'move' || before.basis === 'stranger' || after.basis === 'full name') return false;
  if (!after.pupil) {
    const isGone = roster.isUnlisted(pupil) && !after.choices.some(({ key }) => key === pupil.key);
    return !(isGone && after.choices.some(choice => respells(choice, pupil)));
  }
  return before.entry !== undefined && !(after.entry && respells(after.entry, before.entry));
}

/** Keeps each result with its pupil when the class list changes: "Sam" stays Sam Lee's once Sam Patel is listed. */
function keptOwners(book: Markbook, before: ClassReport, after: ClassReport): Decision[] {
  const counted = new Set(after.tries.map(({ result }) => result.id));
  return before.tries
    .flatMap(tried => {
      const { result } = tried;
      const was = before.roster.attributionOf(result);
      if (!was.pupil || !counted.has(result.id) || !isTakenAway(was, after.roster.attributionOf(result), after))
        return [];
      // With an `at` of 0, anything that a teacher decides on any device counts as later.
      return { key: `move:${result.id}` as const, value: was.pupil.name, at: 0 };
    })
    .filter(({ key }) => !book.decisions.has(key));
}

/** What to add to a markbook whose report is `after`. `before` is the report that was on show, if it was of the same class. */
export function settle(book: Markbook, before: ClassReport | null, after: ClassReport, now: number): Entries {
  const today = dayOf(now);
  // Earlier releases did not note when a result came. One that is dated after today came today at the latest.
  const undated = [...book.results.values()].filter(
    result => result.addedAt === undefined && tryOf(result).day > today,
  );
  return {
    results: undated.map(result => ({ ...result, addedAt: now })),
    decisions: before ? keptOwners(book, before, after) : [],
  };
}
