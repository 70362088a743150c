// What the teacher's pages say about a choice of facts, in any game with typed answers.
import type { Span } from '../../engine/core/numbers';
import type { Accepts } from '../../engine/core/result';
import { OPERATORS, TABLE_SPAN, type Operator } from '../../engine/questions/facts';
import { MAX_LISTED } from '../../engine/questions/limits';
import type { FactChoice, FactSet } from '../../engine/questions/fact-set';
import { FACT_SETTINGS } from '../../engine/settings/fact-settings';
import { DIFFICULTY, type Difficulty } from '../../engine/settings/shared';
import { listPhrase } from './lists';
import { teacherI18n, numberRuns } from './phrases';
import type { Clash, SettingTexts } from './teacher-texts';
import { describeTopics, tableNumbers, topicPhrases } from './topics';

type Choice = FactChoice & { readonly difficulty: Difficulty };

const SUMS = FACT_SETTINGS.sums.accepts as Extract<Accepts, { kind: 'range' }>;
const GERUNDS = { add: 'adding', subtract: 'subtracting', multiply: 'multiplying', divide: 'dividing' };

/** The texts for the settings that choose facts, and for `locked`. */
export const FACT_SETTING_TEXTS: {
  readonly [Key in keyof Choice | 'locked']-?: SettingTexts<NonNullable<(Choice & { locked: boolean })[Key]>>;
} = {
  tables: {
    label: 'Times tables',
    hint: 'Pick some, or none for mixed sums.',
    unset: 'Or type them: 2, 5, 13-15',
    phrase: tables => `${tables.length > 1 ? 'tables' : 'table'} ${numberRuns(tables)}`,
  },
  operations: {
    label: 'Kinds of sum',
    hint: 'With none picked, times tables are multiplied, and mixed sums take turns.',
    options: { add: '+ Add', subtract: '− Subtract', multiply: '× Multiply', divide: '÷ Divide' },
    phrase: names => teacherI18n.list(names),
  },
  difficulty: {
    label: 'Difficulty',
    hint: 'How big the numbers get.',
    phrase: String,
  },
  sums: {
    label: 'Add and subtract within',
    hint: 'Type 20 for totals up to 20, or 10-20 for totals from 10 to 20.',
    upTo: true,
    accepts: `a number from ${SUMS.least} to ${SUMS.max}, such as 20, or a range such as 10-20`,
    phrase: ([low, high]) => `sums ${low}–${high}`,
  },
  topics: { label: 'Topics', phrase: ids => teacherI18n.list(topicPhrases(ids)) },
  facts: {
    label: 'Your own list of facts',
    hint: `Type or paste up to ${MAX_LISTED}, one on each line. Only these are asked. Decimals, fractions, brackets and missing numbers all work.`,
    unset: '7 x 8\n3/4 of 24\n0.3 + ? = 1',
    phrase: listPhrase,
  },
  locked: {
    label: 'May pupils give themselves extra time?',
    unset: 'Yes, except in SCORM packages',
    options: { false: 'Yes, everywhere', true: 'No' },
    phrase: () => 'time locked',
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
  const totals = low === high ? `with a total of exactly ${high}` : `with totals from ${low} to ${high}`;
  return `${operationsPhrase(operators)} ${low === 0 ? `within ${high}` : totals}`;
}

function tablesPhrase(operators: readonly Operator[], tables: readonly number[], [low, high]: Span): string {
  const numbers = tableNumbers(tables);
  const others = low === high ? `${low}` : `${low}–${high}`;
  const isUsual = `${[low, high]}` === `${TABLE_SPAN}`;
  if (!operators.includes('multiply')) return `dividing by ${numbers}${isUsual ? '' : ` (with answers of ${others})`}`;
  const multiplying = isUsual
    ? `the ${numbers} times table${tables.length > 1 ? 's' : ''}`
    : `multiplying ${numbers} by ${others}`;
  return `${multiplying}${operators.includes('divide') ? ' with division' : ''}`;
}

/** What a game asks, to follow a word such as "practise". Its sets of facts differ only in their level and operations. */
export function describeChoice({ facts, topics, difficulty }: Choice, sets: readonly FactSet[]): string {
  if (facts) return listPhrase(facts);
  if (topics) return describeTopics(topics) + (difficulty === DIFFICULTY.fallback ? '' : ` (${difficulty})`);
  const [{ tables, sums, multipliers }] = sets;
  const [plusMinus, timesDivide] = operatorsAsked(sets);
  const byDifficulty = operatorsByDifficulty(sets);
  const phrases = [
    tables && timesDivide.length > 0 && tablesPhrase(timesDivide, tables, multipliers),
    sums && plusMinus.length > 0 && sumsPhrase(plusMinus, sums),
    byDifficulty.length > 0 && `${operationsPhrase(byDifficulty)} (${difficulty})`,
  ];
  return phrases.filter(Boolean).join(', and ');
}

function listClash(choice: Choice & { readonly factors?: Span | null }): Clash | false {
  const others = (['topics', 'tables', 'operations', 'sums', 'factors'] as const).filter(name => choice[name]);
  const unused = [...others, ...(choice.difficulty === DIFFICULTY.fallback ? [] : ['difficulty'])];
  return (
    unused.length > 0 && {
      beside: ['facts'],
      text: `Only your own list of facts is asked, so the ${choice.topics ? 'topics' : 'other choices of facts'} change nothing.`,
      fixes: {
        'Keep only the list': Object.fromEntries(unused.map(name => [name, ''])),
        'Clear the list': { facts: '' },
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
        text: 'The times tables will not be asked, since neither Multiply nor Divide is picked.',
        fixes: { 'Multiply too': adding('multiply'), 'Clear the tables': { tables: '' } },
      },
    choice.difficulty !== DIFFICULTY.fallback &&
      !followsDifficulty &&
      operatorsByDifficulty(sets).length === 0 && {
        beside: ['difficulty'],
        text: 'The difficulty changes nothing, since you have chosen the numbers yourself.',
        fixes: { 'Clear the difficulty': { difficulty: '' } },
      },
    choice.sums !== null &&
      plusMinus.length === 0 && {
        beside: ['sums'],
        text: 'This changes nothing, since neither Add nor Subtract is picked under “Kinds of sum”.',
        fixes: { 'Add and subtract too': adding('add,subtract'), 'Clear it': { sums: '' } },
      },
  ];
}
