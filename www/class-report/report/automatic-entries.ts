// The entries that the page adds by itself when a markbook changes, so that results do not silently change pupil or
// order.
import { playerKey } from '../../../src/engine/core/names';
import type { ClassResult } from '../../../src/storage/class/class-result';
import { decision, decisionsOn, type Decision, type Entries, type Markbook } from '../../../src/storage/class/markbook';
import { rootId } from '../../../src/storage/progress/join-results';
import { dayOf } from '../../../src/browser/days';
import { isWithinEdits } from '../../shared/edit-distance';
import { fits } from './name-fit';
import type { Person } from './people';
import type { ClassReport } from './report';
import type { Attribution, Roster } from './roster';

/** Whether a new line of the class list is an old one, corrected or written in another form. */
function isRespellingOf(line: Person, old: Person): boolean {
  return fits(line.name, old.name) || isWithinEdits(playerKey(line.name), playerKey(old.name), 1);
}

/** Which pupil should have a result whose name now fits several. Null if a line such as "Sam" was split into two pupils. */
function amongChoices(pupil: Person, choices: readonly Person[]): Person | null {
  if (choices.some(({ key }) => key === pupil.key)) return pupil;
  const respellings = choices.filter(choice => isRespellingOf(choice, pupil));
  return respellings.length > 1 ? null : (respellings[0] ?? pupil);
}

/** The pupil who should still own a result that changed owner without a decision by the teacher. */
function ownerToPreserve(before: Attribution, after: Attribution): Person | null {
  const { pupil } = before;
  if (!pupil || after.pupil?.key === pupil.key || ['move', 'id', 'merge'].includes(after.basis)) return null;
  // When the teacher undoes or changes an answer, the results that followed from it change too.
  if (before.basis === 'origin') return ['unsure', 'origin'].includes(after.basis) ? null : pupil;
  if (before.basis === 'move' || before.basis === 'stranger' || after.basis === 'full name') return null;
  if (after.pupil) return before.entry && !(after.entry && isRespellingOf(after.entry, before.entry)) ? pupil : null;
  return amongChoices(pupil, after.choices);
}

/** Keeps each result with its pupil when the class list changes: "Sam" stays Sam Lee's once Sam Patel is listed. */
function ownerDecisions(book: Markbook, before: ClassReport, after: ClassReport): Decision[] {
  const [unchanged, removed] = [new Set(after.pupils), decisionsOn(book, 'remove')];
  const tries = before.pupils.flatMap(pupil => (unchanged.has(pupil) ? [] : pupil.tries));
  return tries.flatMap(({ result }) => {
    const owner =
      !removed.has(result.id) &&
      ownerToPreserve(before.roster.attributionOf(result), after.roster.attributionOf(result));
    // With an `at` of 0, anything that a teacher decides on any device counts as later.
    return owner && !book.decisions.has(`move:${result.id}`)
      ? { key: `move:${result.id}` as const, value: owner.name, at: 0 }
      : [];
  });
}

/** Keeps each id with its pupil when their line of the class list is corrected, or pasted again in another form. */
function idDecisions(book: Markbook, before: Roster, after: Roster): Decision[] {
  const isIn = ({ listed }: Roster, { key }: Person): boolean => listed.some(({ entry }) => entry.key === key);
  const added = after.listed.map(({ entry }) => entry).filter(entry => !isIn(before, entry));
  const gone = [...after.ids].filter(([, { entry }]) => isIn(before, entry) && !isIn(after, entry));
  const pairs = gone.flatMap(([id, { entry, pupil }]) =>
    added.filter(line => line.key === pupil.key || isRespellingOf(line, entry)).map(line => ({ id, entry, line })),
  );
  // A line that could be either of two pupils is left for the teacher to merge.
  const isSure = ({ entry, line }: (typeof pairs)[number]): boolean =>
    pairs.every(other => (other.entry.key === entry.key) === (other.line.key === line.key));
  // Just after the decision that it corrects, so that any later one by a teacher counts.
  return pairs.filter(isSure).map(({ id, line }) => decision(book, `id:${id}`, line.name, 0));
}

/**
 * Earlier releases did not record `addedAt`. A result dated in the future would then count as the latest, so it and its
 * pupil's other results are stamped as added now.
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

/** What to add to a markbook whose report is `after`. `before` is the report that was on screen, if it was of the same class. */
export function automaticEntries(book: Markbook, before: ClassReport | null, after: ClassReport, now: number): Entries {
  const decisions = before
    ? [...ownerDecisions(book, before, after), ...idDecisions(book, before.roster, after.roster)]
    : [];
  return { results: withTimesAdded(book, after, now), decisions };
}
