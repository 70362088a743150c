import {
  attributeName,
  ELEMENT_SETTINGS,
  type Fact,
  type Outcome,
  type Session,
  type TimeFactor,
} from '../../src/engine';
import { en } from '../../src/locales/en';
import { GAME_TITLES } from '../../src/locales/game-titles';
import { mathsFor } from '../../src/locales/maths';
import { wordsFor } from '../../src/locales/words';

/** The report is for teachers, and in English. */
export const english = wordsFor(en, 'en');

/** Sums in English. */
export const maths = mathsFor(english);

/** How each outcome reads to a teacher. */
export const OUTCOME_NAMES: Record<Outcome, string> = {
  playing: 'unfinished',
  ended: 'stopped',
  finished: 'finished',
  won: 'won',
  lost: 'out of rounds',
};

const wholeNumbers = new Intl.NumberFormat('en');

/** A count with its noun: "1 file", "2,000 files". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${wholeNumbers.format(count)} ${count === 1 ? one : many}`;
}

/** A fact in signs: "7 × 8", or "Make 12" for a Puzzle Number. */
export function writeFact(fact: Fact): string {
  return fact.operator === 'bond' ? `Make ${fact.operands[0]}` : maths.write(fact);
}

/** A fact in words, which no spreadsheet takes for a date or a formula: "7 minus 3". */
export function sayFact(fact: Fact): string {
  return fact.operator === 'bond' ? writeFact(fact) : maths.say(fact);
}

/** A pupil's choice of extra time: "1.5× time", "No timer", or nothing for the normal time. */
export function describeTime(factor: TimeFactor): string {
  if (factor === 1) return '';
  return factor === 'off' ? en.timeOff : english.text('timeMore', { n: factor });
}

/** Numbers with their runs shortened: "2, 5, 7–9". */
function runs(numbers: readonly number[]): string {
  const has = (number: number): boolean => numbers.includes(number);
  return numbers
    .filter(n => !has(n - 1) || !has(n + 1))
    .map((n, i) => (i === 0 ? '' : has(n - 1) && has(n - 2) ? '–' : ', ') + n)
    .join('');
}

const PHRASES: Record<string, ((value: never) => string) | undefined> = {
  difficulty: String,
  questions: (count: number) => counted(count, 'question'),
  target: (count: number) => counted(count, 'point'),
  rounds: (count: number) => counted(count, 'round'),
  roundSeconds: (seconds: number | 'off') => (seconds === 'off' ? 'untimed' : `${seconds} seconds a round`),
  operations: (names: string[]) => english.list(names),
  tables: (tables: number[]) => `${tables.length > 1 ? 'tables' : 'table'} ${runs(tables)}`,
  sums: ([low, high]: number[]) => `sums ${low}–${high}`,
  locked: () => 'time locked',
  remember: () => 'remembers facts',
};

/** The rules that a link or a tag can set. The choice of time is the pupil's, and is not among them. */
export function rulesOf({ game, settings }: Session): [key: string, value: unknown][] {
  return Object.keys(ELEMENT_SETTINGS[game])
    .filter(key => !['seed', 'player', 'size', 'keypad', 'symbols'].includes(key))
    .map(key => [key, settings[key as keyof typeof settings]]);
}

/** A game and the rules that differ from its defaults: "MathMatic: 40 points · tables 7, 8". */
export function describeRules(session: Session): string {
  const table: Record<string, { fallback: unknown }> = ELEMENT_SETTINGS[session.game];
  const phrases = rulesOf(session)
    .filter(([key, value]) => value !== table[key].fallback)
    .map(([key, value]) => PHRASES[key]?.(value as never) ?? attributeName(key));
  return `${english.text(GAME_TITLES[session.game])}: ${phrases.join(' · ') || 'standard settings'}`;
}
