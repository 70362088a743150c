// What a teacher's corrections come to, as values to decide.
import { decided, type Correction, type Markbook } from '../../../src/storage/class/markbook';
import type { Pupil } from './pupils';
import type { ClassReport } from './report';
import { distinct, senderOf, type Person } from './roster';
import type { Try } from './tries';

const isMoved = (book: Markbook, { result }: Try): boolean => decided(book, `move:${result.id}`) !== '';

/** The names on a pupil's results that are not the pupil's own. Results that were moved one by one are left out. */
export function otherNamesOf(book: Markbook, pupil: Pupil): Person[] {
  const senders = pupil.tries.filter(tried => !isMoved(book, tried)).map(({ result }) => senderOf(result));
  return distinct(senders).filter(({ key }) => key !== pupil.key);
}

/** Gives a pupil another name, for later results too. With the name of another pupil, the two become one. */
export function rename(book: Markbook, { roster }: ClassReport, pupil: Pupil, name: string): Correction {
  const listed = roster.listed.filter(each => each.pupil.key === pupil.key).map(({ entry }) => entry);
  // The pupil's own key may stand for someone else by now, and must go on doing so.
  const own =
    decided(book, `name:${pupil.key}`) && !pupil.tries.some(({ result }) => senderOf(result).key === pupil.key)
      ? []
      : [pupil];
  const hasOwnResults = pupil.tries.some(tried => !isMoved(book, tried));
  const names = [...otherNamesOf(book, pupil), ...listed, ...(hasOwnResults ? own : [])];
  return [
    ...names.map(({ key }) => [`name:${key}`, name] as const),
    ...move(
      pupil.tries.filter(tried => isMoved(book, tried)),
      name,
    ),
  ];
}

/** Makes a name a pupil of its own again. */
export function splitOff({ key, name }: Person): Correction {
  // A result without a name goes back to being called after its file.
  return [[`name:${key}`, key.startsWith('#') ? '' : name]];
}

/** Gives some results to the pupil with a name. */
export function move(tries: readonly Try[], name: string): Correction {
  return tries.map(({ result }) => [`move:${result.id}`, name]);
}

/** Takes results out of the report, or puts them back. */
export function setRemoved(tries: readonly Try[], isRemoved: boolean): Correction {
  return tries.map(({ result }) => [`remove:${result.id}`, isRemoved ? 'removed' : '']);
}
