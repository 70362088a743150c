// What the page itself adds to a markbook when it changes, so that what the report has shown stays true.
import { playerKey } from '../../../src/engine/core/names';
import type { ClassResult } from '../../../src/storage/class/class-result';
import { decisionsOn, type Decision, type Entries, type Markbook } from '../../../src/storage/class/markbook';
import { rootId } from '../../../src/storage/progress/join-results';
import { dayOf } from '../../shared/days';
import { isWithinEdits } from '../../shared/edit-distance';
import { fits } from './name-fit';
import type { Person } from './people';
import type { ClassReport } from './report';
import type { Attribution } from './roster';

/** Whether a new line of the class list is an old one, corrected or written in another form. */
function respells(line: Person, old: Person): boolean {
  return fits(line.name, old.name) || isWithinEdits(playerKey(line.name), playerKey(old.name), 1);
}

/** What has become of a pupil, whose result's name now fits several. A line such as "Sam" that has become two never was one child. */
function amongChoices(pupil: Person, choices: readonly Person[]): Person | null {
  if (choices.some(({ key }) => key === pupil.key)) return pupil;
  const heirs = choices.filter(choice => respells(choice, pupil));
  return heirs.length > 1 ? null : (heirs[0] ?? pupil);
}

/** The pupil with whom a result must stay, when it has lost them without the teacher's say. */
function rightfulOwner(before: Attribution, after: Attribution): Person | null {
  const { pupil } = before;
  if (!pupil || after.pupil?.key === pupil.key || ['move', 'merge'].includes(after.basis)) return null;
  // An answer that is undone or changed takes with it the results that followed it.
  if (before.basis === 'origin') return ['unsure', 'origin'].includes(after.basis) ? null : pupil;
  if (before.basis === 'move' || before.basis === 'stranger' || after.basis === 'full name') return null;
  if (after.pupil) return before.entry && !(after.entry && respells(after.entry, before.entry)) ? pupil : null;
  return amongChoices(pupil, after.choices);
}

/** Keeps each result with its pupil when the class list changes: "Sam" stays Sam Lee's once Sam Patel is listed. */
function keptOwners(book: Markbook, before: ClassReport, after: ClassReport): Decision[] {
  const [unchanged, removed] = [new Set(after.pupils), decisionsOn(book, 'remove')];
  const tries = before.pupils.flatMap(pupil => (unchanged.has(pupil) ? [] : pupil.tries));
  return tries.flatMap(({ result }) => {
    const owner =
      !removed.has(result.id) && rightfulOwner(before.roster.attributionOf(result), after.roster.attributionOf(result));
    // With an `at` of 0, anything that a teacher decides on any device counts as later.
    return owner && !book.decisions.has(`move:${result.id}`)
      ? { key: `move:${result.id}` as const, value: owner.name, at: 0 }
      : [];
  });
}

/**
 * Earlier releases did not note when a result came. One that is dated after today came by today, and so did its
 * pupil's others. With that noted on them all, it does not pass for the latest.
 */
function withTimesAdded(book: Markbook, { tries, pupils }: ClassReport, now: number): ClassResult[] {
  const today = dayOf(now);
  const ahead = new Set(tries.filter(({ result, day }) => result.addedAt === undefined && day > today));
  if (ahead.size === 0) return [];
  const beside = pupils.flatMap(pupil => (pupil.tries.some(tried => ahead.has(tried)) ? pupil.tries : []));
  const ids = new Set([...ahead, ...beside].map(({ result }) => rootId(result.id)));
  return [...book.results.values()]
    .filter(({ id, addedAt }) => addedAt === undefined && ids.has(rootId(id)))
    .map(result => ({ ...result, addedAt: now }));
}

/** What to add to a markbook whose report is `after`. `before` is the report that was on show, if it was of the same class. */
export function settle(book: Markbook, before: ClassReport | null, after: ClassReport, now: number): Entries {
  return { results: withTimesAdded(book, after, now), decisions: before ? keptOwners(book, before, after) : [] };
}
