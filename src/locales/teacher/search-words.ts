// Compares what a teacher types with a text, in any of the site's languages.
import { msg } from '@lit/localize';
import { teacherLanguage } from './language';

/** Letters that people type in place of each other, and that have no accent to drop. */
const SAME_LETTERS: Readonly<Record<string, string>> = { ł: 'l', ß: 'ss', œ: 'oe', ة: 'ه', ى: 'ي' };

const SIGNS: Readonly<Record<string, string>> = {
  '+': 'plus',
  '−': 'minus',
  '×': 'times',
  '*': 'times',
  x: 'times',
  '÷': 'divide',
  '%': 'percent',
};

/** Accents, Arabic's vowel signs and stretching, and the marks that set a direction. Hindi's vowel signs are letters. */
const OPTIONAL_MARKS = /[\u0300-\u036f\u064b-\u065f]|[\u0640\u2066-\u2069]/g;

/** Chinese and Japanese have no spaces, so each Chinese character counts as a word. */
const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+|\d+|[+−×*÷%]/gu;

/** Arabic's "the", which is joined to its noun, with any "and" or "with" before it. */
const ARABIC_ARTICLE = /^[وب]?ال(?=..)/;

/** A text in lower case, without accents, and with the digits 0 to 9. */
export function plainText(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replace(OPTIONAL_MARKS, '')
    .replace(/[łßœةى]/g, letter => SAME_LETTERS[letter])
    .replace(/[٠-٩]/g, digit => `${digit.charCodeAt(0) - 0x660}`);
}

/** Words that narrow nothing down. */
const FILLER = plainText(
  msg('a an and by for in of the to up with math maths mental number numbers practice practise question questions', {
    desc: 'Never shown. The small or general words that the search for topics ignores, with spaces between. List those of your language.',
  }),
).split(' ');

/** The words of a text that a search compares. */
export function wordsIn(text: string): string[] {
  return (plainText(text).match(WORD) ?? [])
    .filter(word => !FILLER.includes(word) && !/^(year|age)s?$/.test(word))
    .map(word => SIGNS[word] ?? word.replace(ARABIC_ARTICLE, ''));
}

/** Whether a typed word is among some words. It may be unfinished, or a plural. */
export function hasWord(words: readonly string[], typed: string): boolean {
  if (/\d/.test(typed)) return words.includes(typed);
  // These languages write several words as one.
  if (['de', 'ja'].includes(teacherLanguage()) && words.join('').includes(typed)) return true;
  return words.some(known => known.startsWith(typed) || `${known}s` === typed);
}
