// The month that a date names. Two languages may mean different months by one name: "listopada" is October in
// Croatian, and November in Polish.
import { range } from '../../../src/engine/core/numbers';

/** The languages whose months and weekdays are known. */
const LANGUAGES =
  'en ar bg ca cs cy da de el es et eu fi fr ga gl he hi hu id it lt lv ms nb nl pl pt ro ru sk sl sr sv tr uk hr';

/** Words of a report's headings, in the languages that share a month's name. They are model-written. */
const HEADING_WORDS: Readonly<Record<string, string>> = {
  cs: 'jméno příjmení pokus skóre',
  hr: 'ime prezime pokušaj rezultat bodovi',
  pl: 'imię nazwisko próba podejście wynik',
};

interface MonthName {
  readonly words: readonly string[];
  readonly month: number;
  /** Its language's months, weekdays and headings. */
  readonly vocabulary: ReadonlySet<string>;
}

/** Gives the month from 1 to 12 that a date names, if it can. */
export type MonthFinder = (date: string) => number | undefined;

/** Shorter words, such as "de", join a date's parts. Hindi's May has two letters. */
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]{3,}|मई/gu) ?? [];

function monthNamesOf(lang: string): MonthName[] {
  const written = (options: Intl.DateTimeFormatOptions, dates: readonly Date[]): string[][] => {
    const format = new Intl.DateTimeFormat(lang, { calendar: 'gregory', ...options });
    return dates.map(date => wordsOf(format.format(date)));
  };
  const months = range(0, 11).map(month => new Date(2000, month, 15));
  const days = range(1, 7).map(day => new Date(2000, 0, day));
  // Some languages have one form of a month by itself, and another beside a day.
  const names = [
    ...written({ month: 'long' }, months),
    ...written({ month: 'long', day: 'numeric' }, months),
    ...(lang === 'en' ? written({ month: 'short' }, months) : []),
  ];
  const weekdays = (['long', 'short'] as const).flatMap(weekday => written({ weekday }, days));
  const vocabulary = new Set([...names, ...weekdays, wordsOf(HEADING_WORDS[lang] ?? '')].flat());
  return names.map((words, at) => ({ words, month: (at % 12) + 1, vocabulary }));
}

let monthNames: MonthName[] | undefined;

/** The names that end in the last word of a date that is a month. A weekday before it may look like one too. */
function namesIn(words: readonly string[]): MonthName[] {
  const all = (monthNames ??= LANGUAGES.split(' ').flatMap(monthNamesOf));
  const found = words.map(word => all.filter(name => name.words.at(-1) === word));
  return found.filter(names => names.length > 0).at(-1) ?? [];
}

/** Finds months in the language that fits most words of some texts: an export's dates and headings. */
export function monthFinderFor(texts: readonly string[]): MonthFinder {
  const seen = [...new Set(texts.flatMap(wordsOf))];
  return date => {
    const words = wordsOf(date);
    const names = namesIn(words).filter(name => name.words.every(word => words.includes(word)));
    const fits = names.map(({ vocabulary }) => seen.filter(word => vocabulary.has(word)).length);
    const months = new Set(names.filter((_, at) => fits[at] === Math.max(...fits)).map(({ month }) => month));
    return months.size === 1 ? [...months][0] : undefined;
  };
}

/** The month as earlier releases read it: by one word of three letters or more, in the first language that has it. */
export const releasedMonthIn: MonthFinder = date => namesIn(wordsOf(date).filter(word => word.length > 2))[0]?.month;
