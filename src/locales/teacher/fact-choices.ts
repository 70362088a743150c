// What the teacher's pages say about a choice of facts, in any game with typed answers.
import { msg, str } from '@lit/localize';
import type { Span } from '../../engine/core/numbers';
import type { Accepts } from '../../engine/core/result';
import { OPERATORS, TABLE_SPAN, type Operator } from '../../engine/questions/facts';
import { MAX_LISTED } from '../../engine/questions/limits';
import type { FactChoice, FactSet } from '../../engine/questions/fact-set';
import { FACT_SETTINGS } from '../../engine/settings/fact-settings';
import { DIFFICULTY, type Difficulty } from '../../engine/settings/shared';
import { plural } from './language';
import { DIFFICULTY_LABELS, difficultyPhrase, operationNames } from './common';
import { listPhrase } from './lists';
import { leftToRight, numberRuns, teacherI18n } from './phrases';
import type { Clash, SettingTexts } from './teacher-texts';
import { describeTopics, dividingPhrase, tableNumbers, timesTablesPhrase, topicPhrases } from './topics';

type Choice = FactChoice & { readonly difficulty: Difficulty };

const SUMS = FACT_SETTINGS.sums.accepts as Extract<Accepts, { kind: 'range' }>;
const GERUNDS = {
  add: msg('adding', {
    desc: 'A noun for what pupils practise, as in “adding and subtracting within 20”. So are subtracting, multiplying and dividing.',
  }),
  subtract: msg('subtracting'),
  multiply: msg('multiplying'),
  divide: msg('dividing'),
};

/** The texts for the settings that choose facts, and for `locked`. */
export const FACT_SETTING_TEXTS: {
  readonly [Key in keyof Choice | 'locked']-?: SettingTexts<NonNullable<(Choice & { locked: boolean })[Key]>>;
} = {
  tables: {
    label: msg('Times tables'),
    hint: msg('Pick some, or none for mixed sums.'),
    unset: msg('Or type them: 2, 5, 13-15'),
    phrase: tables =>
      plural(
        msg('{count, plural, one {table {numbers}} other {tables {numbers}}}', {
          desc: 'Times tables, in a list of settings: “tables 7, 8”.',
        }),
        { count: tables.length, numbers: leftToRight(numberRuns(tables)) },
      ),
  },
  operations: {
    label: msg('Kinds of sum'),
    hint: msg('With none picked, times tables are multiplied, and mixed sums take turns.'),
    options: { add: msg('+ Add'), subtract: msg('− Subtract'), multiply: msg('× Multiply'), divide: msg('÷ Divide') },
    phrase: operationNames,
  },
  difficulty: {
    label: msg('Difficulty'),
    hint: msg('How big the numbers get.'),
    options: DIFFICULTY_LABELS,
    phrase: difficultyPhrase,
  },
  sums: {
    label: msg('Add and subtract within'),
    hint: msg('Type 20 for totals up to 20, or 10-20 for totals from 10 to 20.'),
    upTo: true,
    accepts: msg(str`a number from ${SUMS.least} to ${SUMS.max}, such as 20, or a range such as 10-20`, {
      desc: 'Follows “… must be”.',
    }),
    phrase: ([low, high]) =>
      msg(str`sums ${leftToRight(`${low}–${high}`)}`, {
        desc: 'In a list of settings: the range of the totals, such as 0–20.',
      }),
  },
  topics: { label: msg('Topics'), phrase: ids => teacherI18n.list(topicPhrases(ids)) },
  facts: {
    label: msg('Your own list of facts'),
    hint: msg(
      str`Type or paste up to ${MAX_LISTED}, one on each line. Only these are asked. Decimals, fractions, brackets and missing numbers all work.`,
    ),
    phrase: listPhrase,
  },
  locked: {
    label: msg('May pupils give themselves extra time?'),
    unset: msg('Yes, except in SCORM packages'),
    options: { false: msg('Yes, everywhere'), true: msg('No') },
    phrase: () => msg('time locked', { desc: 'In a list of settings: pupils cannot give themselves extra time.' }),
  },
};

/** The operations that some sets of facts ask: those that `sums` applies to, and those that `tables` applies to. */
export function operatorsAsked(sets: readonly FactSet[]): [plusMinus: Operator[], timesDivide: Operator[]] {
  const isAsked = (operator: Operator): boolean => sets.some(({ operators }) => operators.includes(operator));
  return [OPERATORS.slice(0, 2).filter(isAsked), OPERATORS.slice(2).filter(isAsked)];
}

/** The operations whose numbers the difficulty decides. */
function operatorsByDifficulty(sets: readonly FactSet[]): Operator[] {
  const [{ sums, tables }] = sets;
  const [plusMinus, timesDivide] = operatorsAsked(sets);
  return [...(sums ? [] : plusMinus), ...(tables ? [] : timesDivide)];
}

const operationsPhrase = (operators: readonly Operator[]): string =>
  teacherI18n.list(operators.map(operator => GERUNDS[operator]));

function sumsPhrase(operators: readonly Operator[], [low, high]: Span): string {
  const operations = operationsPhrase(operators);
  if (low === 0)
    return msg(str`${operations} within ${high}`, { desc: 'A noun phrase: “adding and subtracting within 20”.' });
  return low === high
    ? msg(str`${operations} with a total of exactly ${high}`, {
        desc: 'A noun phrase that starts with, say, “adding”.',
      })
    : msg(str`${operations} with totals from ${low} to ${high}`, {
        desc: 'A noun phrase that starts with, say, “adding”.',
      });
}

function tablesPhrase(operators: readonly Operator[], tables: readonly number[], [low, high]: Span): string {
  const numbers = tableNumbers(tables);
  const others = low === high ? `${low}` : leftToRight(`${low}–${high}`);
  const isUsual = `${[low, high]}` === `${TABLE_SPAN}`;
  if (!operators.includes('multiply'))
    return isUsual ? dividingPhrase(tables) : msg(str`dividing by ${numbers} (with answers of ${others})`);
  const multiplying = isUsual
    ? timesTablesPhrase(tables)
    : msg(str`multiplying ${numbers} by ${others}`, { desc: 'A noun phrase: “multiplying 2 and 5 by 11–99”.' });
  return operators.includes('divide')
    ? msg(str`${multiplying} with division`, { desc: 'A noun phrase: “the 7 times table with division”.' })
    : multiplying;
}

const atLevel = (phrase: string, difficulty: Difficulty): string => `${phrase} (${difficultyPhrase(difficulty)})`;

/** What a game asks, as a noun phrase that can stand after a colon. Its sets of facts differ only in their level and operations. */
export function describeChoice({ facts, topics, difficulty }: Choice, sets: readonly FactSet[]): string {
  if (facts) return listPhrase(facts);
  if (topics)
    return difficulty === DIFFICULTY.fallback ? describeTopics(topics) : atLevel(describeTopics(topics), difficulty);
  const [{ tables, sums, multipliers }] = sets;
  const [plusMinus, timesDivide] = operatorsAsked(sets);
  const byDifficulty = operatorsByDifficulty(sets);
  const [first, second] = [
    tables && timesDivide.length > 0 && tablesPhrase(timesDivide, tables, multipliers),
    sums && plusMinus.length > 0 && sumsPhrase(plusMinus, sums),
    byDifficulty.length > 0 && atLevel(operationsPhrase(byDifficulty), difficulty),
  ].filter(phrase => typeof phrase === 'string');
  return second
    ? msg(str`${first}, and ${second}`, { desc: 'Joins two noun phrases that may each have an “and”.' })
    : first;
}

function listClash(choice: Choice & { readonly factors?: Span | null }): Clash | false {
  const others = (['topics', 'tables', 'operations', 'sums', 'factors'] as const).filter(name => choice[name]);
  const unused = [...others, ...(choice.difficulty === DIFFICULTY.fallback ? [] : ['difficulty'])];
  return (
    unused.length > 0 && {
      beside: ['facts'],
      text: choice.topics
        ? msg('Only your own list of facts is asked, so the topics change nothing.')
        : msg('Only your own list of facts is asked, so the other choices of facts change nothing.'),
      fixes: {
        [msg('Keep only the list')]: Object.fromEntries(unused.map(name => [name, ''])),
        [msg('Clear the list')]: { facts: '' },
      },
    }
  );
}

/** The choices of facts that change nothing. `followsDifficulty` says that the difficulty decides the tables. */
export function choiceClashes(
  choice: Choice,
  sets: readonly FactSet[],
  followsDifficulty: boolean = false,
): (Clash | false)[] {
  if (choice.facts) return [listClash(choice)];
  if (choice.topics) return [];
  const [plusMinus, timesDivide] = operatorsAsked(sets);
  const adding = (more: string): Record<string, string> => ({ operations: `${choice.operations},${more}` });
  return [
    choice.tables !== null &&
      timesDivide.length === 0 && {
        beside: ['operations'],
        text: msg('The times tables will not be asked, since neither Multiply nor Divide is picked.'),
        fixes: { [msg('Multiply too')]: adding('multiply'), [msg('Clear the tables')]: { tables: '' } },
      },
    choice.difficulty !== DIFFICULTY.fallback &&
      !followsDifficulty &&
      operatorsByDifficulty(sets).length === 0 && {
        beside: ['difficulty'],
        text: msg('The difficulty changes nothing, since you have chosen the numbers yourself.'),
        fixes: { [msg('Clear the difficulty')]: { difficulty: '' } },
      },
    choice.sums !== null &&
      plusMinus.length === 0 && {
        beside: ['sums'],
        text: msg('This changes nothing, since neither Add nor Subtract is picked under “Kinds of sum”.'),
        fixes: { [msg('Add and subtract too')]: adding('add,subtract'), [msg('Clear it')]: { sums: '' } },
      },
  ];
}
