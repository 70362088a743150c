// Turns a teacher's corrections into decisions for the markbook.
import { decisionValue, type Correction, type Markbook } from '../../../src/storage/class/markbook';
import { numberDuplicates } from '../markbook/names';
import type { ListedPupil } from './listed-pupils';
import { distinct, isNameless, originOf, personNamed, senderOf, type Person } from './people';
import type { Pupil } from './pupils';
import type { ClassReport } from './report';
import { namesUsedIn } from './roster';
import { ownSlowAfter, type SlowAfter } from './slow';
import type { Try } from './tries';

const isMoved = (book: Markbook, { result }: Try): boolean => decisionValue(book, `move:${result.id}`) !== '';

/** The names on a pupil's results that are not the pupil's own. Results that were moved one by one are left out. */
export function otherNamesOf({ roster }: ClassReport, pupil: Pupil): Person[] {
  return namesUsedIn(roster, pupil.tries).filter(({ key }) => key !== pupil.key);
}

/** Gives a pupil another name, for later results too. With the name of another pupil, the two become one. */
export function rename(book: Markbook, { roster }: ClassReport, pupil: Pupil, name: string): Correction {
  const listed = roster.listed.filter(each => each.pupil.key === pupil.key).map(({ entry }) => entry);
  // The pupil's own key may have been merged into someone else since, and that must not be overwritten.
  const own =
    decisionValue(book, `name:${pupil.key}`) || pupil.tries.every(tried => isMoved(book, tried)) ? [] : [pupil];
  // A name that only fits a known pupil follows that pupil's entry. Deciding it would also claim a later namesake's results.
  const matched = pupil.tries
    .filter(tried => !isMoved(book, tried))
    .flatMap(({ result }) => {
      const attribution = roster.attributionOf(result);
      return attribution.basis === 'origin' ? [] : ((attribution.pupil && attribution.entry) ?? senderOf(result));
    });
  const names = distinct([...matched, ...listed, ...own]);
  // The pupil's limit goes with them, unless they are merged into a pupil who has one.
  const [slowAfter, renamed] = [ownSlowAfter(book, roster, pupil), personNamed(name)];
  const takesLimit = slowAfter !== null && !decisionValue(book, `slow-after:${renamed.key}`);
  return [
    ...(takesLimit ? setSlowAfter(slowAfter, renamed) : []),
    ...names.map(({ key }) => [`name:${key}`, name] as const),
    ...move(
      pupil.tries.filter(tried => isMoved(book, tried)),
      name,
    ),
  ];
}

/** Gives the tile, settings and results of a pupil who has left the class list to the line that replaced theirs. */
export function renameListed(book: Markbook, report: ClassReport, old: ListedPupil, { line }: ListedPupil): Correction {
  const pupil = report.pupils.find(({ key }) => key === old.key);
  return [...(pupil ? rename(book, report, pupil, line) : []), ...old.ids.map(id => [`id:${id}`, line] as const)];
}

/** Makes a name a pupil of its own again. */
export function splitOff(person: Person): Correction {
  // A result without a name goes back to being called after its file.
  return [[`name:${person.key}`, isNameless(person) ? '' : person.name]];
}

/** Gives some results to the pupil with a name. */
export function move(tries: readonly Try[], name: string): Correction {
  return tries.map(({ result }) => [`move:${result.id}`, name]);
}

/** A name for a result that is nobody's on the list: the one on it, numbered if a pupil has that already. */
export function nameForUnlisted({ roster }: ClassReport, { result }: Try): string {
  return numberDuplicates(
    [...distinct(roster.listed.map(({ pupil }) => pupil)), senderOf(result)].map(({ name }) => name),
  ).pop() as string;
}

/** Says that two children hand in a result's name from its device, so that no answer holds for another result. Null when that is so already. */
export function setShared(book: Markbook, { result }: Try): Correction | null {
  const origin = senderOf(result).isAccount ? null : originOf(result);
  return origin === null || decisionValue(book, `shared:${origin}`) ? null : [[`shared:${origin}`, 'shared']];
}

/** Says on which day some results count. */
export function setDate(tries: readonly Try[], choice: 'own' | 'added'): Correction {
  return tries.map(({ result }) => [`date:${result.id}`, choice]);
}

/** Says when an answer is slow, for one pupil or else for the class. */
export function setSlowAfter(slowAfter: SlowAfter, pupil?: Person): Correction {
  return [[pupil ? `slow-after:${pupil.key}` : 'slow-after', `${slowAfter ?? ''}`]];
}

/** Takes results out of the report, or puts them back. */
export function setRemoved(tries: readonly Try[], isRemoved: boolean): Correction {
  return tries.map(({ result }) => [`remove:${result.id}`, isRemoved ? 'removed' : '']);
}
