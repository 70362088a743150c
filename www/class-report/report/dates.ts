// Results from a device whose clock may be wrong.
import { decisionValue, type Markbook } from '../../../src/storage/class/markbook';
import { dayOf } from '../../../src/browser/days';
import type { ReportedActivity } from './activities';
import { cached } from '../markbook/cached';
import { middleOf } from './periods';
import type { Try } from './tries';

/** A clock that has lost its time starts again from a year such as 1970, 2000 or 2010. No game is that old. */
const FIRST_POSSIBLE_DAY = dayOf(Date.UTC(2020, 0, 1));

/** A date looks too early this many days before the rest of its activity, or before the rest of the class's results. */
const TOO_EARLY_DAYS = { activity: 14, class: 300 };

const onDayAdded = cached((tried: Try): Try => {
  const { addedAt } = tried.result;
  return addedAt === undefined ? tried : { ...tried, at: addedAt, day: dayOf(addedAt) };
});

/** Whether a try counts on the day that it was added, and not on its own. */
export function isRedated({ day, ownDay }: Try): boolean {
  return day !== ownDay;
}

/** A try on the day that counts: its own, unless that is impossible or the teacher's `choice` is another. */
export function dated(tried: Try, choice?: string): Try {
  const { at, day, result } = tried;
  const isImpossible = day < FIRST_POSSIBLE_DAY || (at > (result.addedAt ?? Infinity) && day > onDayAdded(tried).day);
  return choice === 'added' || (isImpossible && choice !== 'own') ? onDayAdded(tried) : tried;
}

/** The tries, oldest first, whose dates look wrong and which the teacher has not decided on. */
export function triesWithSuspectDates(
  book: Markbook,
  tries: readonly Try[],
  activities: readonly ReportedActivity[],
): Try[] {
  const wasAddedBy = ({ result }: Try, day: number): boolean =>
    result.addedAt !== undefined && dayOf(result.addedAt) < day;
  const isBefore = (tried: Try, day: number, gap: number): boolean =>
    tried.day <= day - gap && !wasAddedBy(tried, tried.day + gap);
  const beforeTheirClass = new Set(
    activities
      .filter(({ firstDay, day, results }) => results.size > 2 && firstDay <= day - TOO_EARLY_DAYS.activity)
      .flatMap(({ results, day }) =>
        [...results.values()].flatMap(({ tries: own }) =>
          own.every(tried => tried.head && isBefore(tried, day, TOO_EARLY_DAYS.activity)) ? own : [],
        ),
      ),
  );
  const usualDay = middleOf(tries)?.day ?? 0;
  return tries
    .filter(
      tried =>
        isRedated(tried) ||
        tried.day < FIRST_POSSIBLE_DAY ||
        beforeTheirClass.has(tried) ||
        isBefore(tried, usualDay, TOO_EARLY_DAYS.class),
    )
    .filter(({ result }) => !decisionValue(book, `date:${result.id}`));
}
