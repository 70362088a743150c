import { markingFor } from '../../engine/games/marking';
import { TITLE_KEYS, type GameName } from '../../engine/games/names';
import { GAME_NAMES } from '../../engine/games/all-names';
import { en } from '../english';
import { translatorFor } from '../translator';
import { teacherLanguage } from './language';

/** The elements' texts, with numbers, percentages and lists, in the teacher's language. */
export const teacherI18n = translatorFor(en, teacherLanguage());

/** Whole sentences as one text. Anything but text is left out. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** A sum or a range of numbers that keeps its order inside a right-to-left sentence. */
export function leftToRight(text: string): string {
  return teacherI18n.dir === 'rtl' ? `\u2066${text}\u2069` : text;
}

/** Numbers with their runs shortened: "2, 5, 7–9". */
export function numberRuns(numbers: readonly number[]): string {
  const has = (number: number): boolean => numbers.includes(number);
  return numbers
    .filter(n => !has(n - 1) || !has(n + 1))
    .map((n, i) => (i === 0 ? '' : has(n - 1) && has(n - 2) ? '–' : ', ') + n)
    .join('');
}

/** A game's one name on the site: the title that pupils see. */
export function gameTitle(game: GameName): string {
  return teacherI18n.text(TITLE_KEYS[game]);
}

/** The titles of the games that have no mark. */
export const UNMARKED_TITLES = GAME_NAMES.filter(game => !markingFor(game)).map(gameTitle);
