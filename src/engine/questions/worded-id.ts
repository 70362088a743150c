// A worded question's name in an LMS: `words_<outline>_<repairs>_<answer>`, in ASCII letters, digits and `_`. The outline
// is what a teacher can read. Each repair gives the place and the value of a character that the outline does not hold.
// An LMS's reports hold these, so the form never changes.
import { PLAIN_ANSWER } from './answer-value';
import type { Equation } from './facts';
import { wordedQuestion } from './worded';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** How many values a UTF-16 unit has. With its place, one takes four of `DIGITS`. */
const UNITS = 0x10000;

/** The signs of an answer, and the letter for each: negative, point, over, and. */
const SIGNS = '−./ ';
const LETTERS = 'npoa';

const swapped = (text: string, from: string, to: string): string =>
  text.replace(/./g, each => to[from.indexOf(each)] ?? each);

/** A Latin letter without its accent, `_` for any other Latin character or a space, and nothing for other scripts. */
function outlineOf(unit: string): string {
  return /^[a-z\d]/i.exec(unit.normalize('NFD'))?.[0] ?? (unit < '\u0250' ? '_' : '');
}

function repairOf(unit: string, place: number): string {
  if (/[a-z\d ]/i.test(unit)) return '';
  const value = place * UNITS + unit.charCodeAt(0);
  return [3, 2, 1, 0].map(power => DIGITS[Math.floor(value / DIGITS.length ** power) % DIGITS.length]).join('');
}

/** The id of the question with some words and an answer in the plain form. */
export function wordedId(words: string, answer: string): string {
  const units = words.split('');
  const [outline, repairs] = [outlineOf, repairOf].map(write => units.map(write).join(''));
  return ['words', outline, repairs, swapped(answer, SIGNS, LETTERS).replace('ara', 'r')].join('_');
}

function wordsFrom(outline: string, repairs: string): string {
  const repaired = new Map(
    Array.from(repairs.matchAll(/.{4}/g), ([repair]) => {
      const value = [...repair].reduce((sum, digit) => sum * DIGITS.length + DIGITS.indexOf(digit), 0);
      return [Math.floor(value / UNITS), String.fromCharCode(value % UNITS)];
    }),
  );
  let words = '';
  for (let at = 0; at < outline.length || repaired.has(words.length);) {
    const unit = repaired.get(words.length) ?? outline[at].replace('_', ' ');
    words += unit;
    at += outlineOf(unit).length;
  }
  return words;
}

/** The reverse of {@link wordedId}. Null for any other text. */
export function wordedWithId(id: string): Equation | null {
  const [, outline, repairs, letters] = /^words_(\w{0,60})_([^\W_]*)_([^\W_]+)$/.exec(id) ?? [];
  if (!letters) return null;
  const [words, answer] = [wordsFrom(outline, repairs), swapped(letters.replace('r', 'ara'), LETTERS, SIGNS)];
  return PLAIN_ANSWER.test(answer) && wordedId(words, answer) === id ? wordedQuestion(words, answer) : null;
}
