// Whether two names can be one child's. No order of words is assumed, since registers and children differ in that.
import { groupBy } from '../../../src/engine/core/group-by';
import { nameWords } from '../../../src/engine/core/names';
import { isEastAsian, narrowDown } from '../markbook/name-columns';
import { cachedByText } from '../markbook/cached';
import type { Person } from './people';

type Words = readonly string[];

/** Letters that have no accent to drop, as they are typed on a keyboard without them. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = { ł: 'l', ø: 'o', đ: 'd', ð: 'd', þ: 'th', æ: 'ae', œ: 'oe' };

/** A word without its accents. The marks of other scripts, such as Hindi's vowels, are letters and stay. */
function withoutAccents(word: string): string {
  return word
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u064b-\u0655]/g, '')
    .replace(/[łøđðþæœ]/g, letter => PLAIN_LETTERS[letter])
    .normalize('NFC');
}

/** A name's words. The number that tells "Sam (2)" from "Sam" is not one that a child types. */
const wordsOf = cachedByText((name): Words => nameWords(name.replace(/ \(\d+\)$/, '')));

/** The ways to write a name without accents: "Anne-Marie" as two words or one, and "ü" as "u" or "ue". */
const spellingsOf = cachedByText((name): Words[] =>
  [...new Set([name, name.replace(/\p{Pd}/gu, ''), name.normalize('NFC').replace(/[äöü]/gi, '$&e')])].map(spelling =>
    wordsOf(spelling).map(withoutAccents),
  ),
);

const inAnyOrder = (words: Words): string => [...words].sort().join(' ');

/** The texts by which a name is found, whatever its order, spacing or accents. */
const formsOf = cachedByText((name): string[] =>
  spellingsOf(name).flatMap(words => [
    inAnyOrder(words),
    ...(/ \p{L}$/u.test(words.join(' ')) ? [] : [words.join('')]),
  ]),
);

/** Whether a word can be short for another: "q" or "qui" for "quill". */
function abbreviates(short: string, long: string): boolean {
  return long.startsWith(short) && !/\d/.test(short) && !isEastAsian(short);
}

/** Whether each of some words has a word of its own among others, and one that is more than an initial is the same in both. */
function pairsUp(
  [word, ...rest]: Words,
  others: Words,
  isAlike: (a: string, b: string) => boolean,
  isSure: boolean = false,
): boolean {
  if (word === undefined) return isSure;
  return others.some((other, at) => {
    if (word !== other && !isAlike(word, other)) return false;
    const isWhole = word === other && (word.length > 1 || isEastAsian(word));
    return pairsUp(
      rest,
      others.filter((_, place) => place !== at),
      isAlike,
      isSure || isWhole,
    );
  });
}

/** Pairing tries every order of the words, so a longer text is matched only as a whole. */
const MAX_WORDS = 7;

function spellingsFit(a: string, b: string, test: (a: Words, b: Words) => boolean): boolean {
  return spellingsOf(a).some(x => spellingsOf(b).some(y => Math.max(x.length, y.length) <= MAX_WORDS && test(x, y)));
}

/** Whether an unspaced name ends in a given name: 王小明 in 小明. */
function endsIn([whole, ...more]: Words, given: Words): boolean {
  return more.length === 0 && isEastAsian(whole ?? '') && given.length === 1 && whole.endsWith(given[0]);
}

/** Whether a name says nothing that another does not: "Ada", "Quill" or "ada q" beside "Ada Quill", but not "Ann" beside "Anna". */
export function isShortFor(short: string, full: string): boolean {
  return spellingsFit(short, full, (a, b) => pairsUp(a, b, abbreviates) || endsIn(b, a));
}

/** Whether a name on a result can be that of a listed pupil. Either may have more words, or an initial where the other has a word. */
export function fits(given: string, listed: string): boolean {
  return spellingsFit(given, listed, (a, b) => {
    // "Alex Quill" on the list fits Alexander Quill, but "Sam Lee" does not fit Sam Leeson. Canvas's names end in a login.
    const isAlike = (word: string, other: string): boolean =>
      abbreviates(word, other) ||
      (abbreviates(other, word) && (other.length <= 2 || word === a[0] || given.endsWith(')')));
    return (
      pairsUp(a, b, isAlike) || pairsUp(b, a, (other, word) => isAlike(word, other)) || endsIn(a, b) || endsIn(b, a)
    );
  });
}

/** Whether a name has a family name and a given name. */
function isFull(name: string): boolean {
  const words = wordsOf(name);
  return words.length > 1 || (isEastAsian(words[0] ?? '') && words[0].length > 1);
}

/** Finds people by name, without comparing the name with everyone on a long list. */
export class NameIndex<T extends Person> {
  private readonly people: Map<string, { person: T }[]>;

  constructor(people: readonly T[]) {
    const pairs = people.flatMap(person => [
      ...formsOf(person.name).map(form => ({ person, text: `=${form}` })),
      ...this.searchKeysOf(person.name).map(text => ({ person, text })),
    ]);
    this.people = groupBy(pairs, ({ text }) => text);
  }

  /** The people who have all the words of a name and no others. */
  withExactName(name: string): T[] {
    const words = inAnyOrder(wordsOf(name));
    const found = this.lookUp(formsOf(name).map(form => `=${form}`));
    return narrowDown(found, person => inAnyOrder(wordsOf(person.name)) === words);
  }

  /** Whether a name is someone's whole name, which a longer or shorter one cannot claim. */
  hasFullName(name: string): boolean {
    return isFull(name) && this.withExactName(name).length > 0;
  }

  /** The people whose name it can be. */
  fitting(name: string): T[] {
    const same = this.withExactName(name);
    if (isFull(name) && same.length > 0) return same;
    const alike = this.lookUp([...formsOf(name).map(form => `=${form}`), ...this.searchKeysOf(name)]);
    // A typed accent must match. A missing one need not, since the keyboard may lack it.
    const accented = wordsOf(name).filter(word => word !== withoutAccents(word));
    return narrowDown(
      alike.filter(person => same.includes(person) || fits(name, person.name)),
      person => accented.every(word => wordsOf(person.name).includes(word)),
    );
  }

  /** Index keys for a name. Any two names that fit share at least one. */
  private searchKeysOf(name: string): string[] {
    return spellingsOf(name).flatMap(words => words.map(word => (isEastAsian(word) ? word.slice(-1) : word)));
  }

  private lookUp(texts: readonly string[]): T[] {
    return [...new Set(texts.flatMap(text => this.people.get(text)?.map(({ person }) => person) ?? []))];
  }
}
