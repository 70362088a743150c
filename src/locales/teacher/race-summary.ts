// What the builder says about a race as a whole.
import { range } from '../../engine/core/numbers';
import { raceGame } from '../../engine/games/race/moves';
import { operatorsOf, roundMs } from '../../engine/games/race/rules';
import type { RaceSettings } from '../../engine/games/race/settings';
import { OPERATORS, solve, type Operator } from '../../engine/questions/facts';
import { slowMs } from '../../engine/questions/tally';
import type { Setup } from '../../engine/record/game';
import { mathsFor } from '../maths';
import { counted, english, numberRuns } from './phrases';
import type { Clash } from './teacher-words';

const DOING = { add: 'adding', subtract: 'subtracting', multiply: 'multiplying', divide: 'dividing' };

/** The operations that some round asks: those that `sums` applies to, and those that `tables` applies to. */
function operatorsAsked(settings: RaceSettings): [plusMinus: Operator[], timesDivide: Operator[]] {
  const rounds = range(1, roundMs(settings) === null ? 1 : settings.rounds);
  const isAsked = (operator: Operator): boolean =>
    rounds.some(round => operatorsOf(settings, round).includes(operator));
  return [OPERATORS.slice(0, 2).filter(isAsked), OPERATORS.slice(2).filter(isAsked)];
}

/** The operations whose numbers the difficulty decides. */
function operatorsByDifficulty(settings: RaceSettings): Operator[] {
  const [plusMinus, timesDivide] = operatorsAsked(settings);
  return [...(settings.sums ? [] : plusMinus), ...(settings.tables ? [] : timesDivide)];
}

const doing = (operators: readonly Operator[]): string => english.list(operators.map(operator => DOING[operator]));

function sumsTopic(operators: readonly Operator[], [low, high]: readonly [number, number]): string {
  const totals = low === high ? `with a total of exactly ${high}` : `with totals from ${low} to ${high}`;
  return `${doing(operators)} ${low === 0 ? `within ${high}` : totals}`;
}

function tablesTopic(operators: readonly Operator[], tables: readonly number[]): string {
  const numbers = tables.length > 3 ? numberRuns(tables) : english.list(tables.map(String));
  if (!operators.includes('multiply')) return `dividing by ${numbers}`;
  return `the ${numbers} times table${tables.length > 1 ? 's' : ''}${operators.includes('divide') ? ' with division' : ''}`;
}

/** What pupils do in a race. */
export function describeRace(settings: RaceSettings): string {
  const { tables, sums, difficulty, target, rounds, roundSeconds } = settings;
  const [plusMinus, timesDivide] = operatorsAsked(settings);
  const byDifficulty = operatorsByDifficulty(settings);
  const topics = [
    tables && timesDivide.length > 0 && tablesTopic(timesDivide, tables),
    sums && plusMinus.length > 0 && sumsTopic(plusMinus, sums),
    byDifficulty.length > 0 && `${doing(byDifficulty)} (${difficulty})`,
  ];
  const timed = `in ${rounds > 1 ? `up to ${rounds} rounds of ` : ''}${roundSeconds} seconds`;
  const time = roundSeconds === 'off' ? 'with no timer' : timed;
  return `practise ${topics.filter(Boolean).join(', and ')}, racing to ${counted(target, 'point')} ${time}`;
}

/** The problems that a race opens with. */
export function firstProblems(setup: Setup<RaceSettings>, most: number): string[] {
  const problems: string[] = [];
  const started = raceGame.start(setup, 0);
  const now = started.until;
  let state = raceGame.move(started, { type: 'tick' }, now);
  while (problems.length < most && state.phase === 'question') {
    problems.push(mathsFor(english).write(state.drawn.problem));
    state = raceGame.move(state, { type: 'answer', given: solve(state.drawn.problem) }, now);
  }
  return problems;
}

function timeClash({ target, rounds, roundSeconds }: RaceSettings): Clash | false {
  if (roundSeconds === 'off') {
    const text = 'With no timer there is only one round, so the number of rounds changes nothing.';
    const isSet = rounds !== raceGame.settings.rounds.fallback && rounds > 1;
    return isSet && { beside: ['rounds'], text, fixes: { 'Clear the rounds': { rounds: '' } } };
  }
  const [seconds, secondsEach] = [rounds * roundSeconds, slowMs({ operator: 'multiply' }) / 1000];
  const reached = Math.floor(seconds / secondsEach);
  return (
    target > reached && {
      beside: ['rounds'],
      text:
        `${seconds} seconds is too short for ${target} points. A pupil who is always right, at ${secondsEach} seconds an answer, ` +
        `gets ${counted(reached, 'point')} and a mark of ${english.percent(reached / target)}.`,
      fixes: { [`Make it ${counted(reached, 'point')}`]: { target: `${reached}` } },
    }
  );
}

/** The rules of a race that work against each other. */
export function raceClashes(settings: RaceSettings): (Clash | false)[] {
  const [plusMinus, timesDivide] = operatorsAsked(settings);
  const adding = (more: string): Record<string, string> => ({ operations: `${settings.operations},${more}` });
  return [
    timeClash(settings),
    settings.tables !== null &&
      timesDivide.length === 0 && {
        beside: ['operations'],
        text: 'The times tables will not be asked, since neither Multiply nor Divide is picked.',
        fixes: { 'Multiply too': adding('multiply'), 'Clear the tables': { tables: '' } },
      },
    settings.difficulty !== raceGame.settings.difficulty.fallback &&
      operatorsByDifficulty(settings).length === 0 && {
        beside: ['difficulty'],
        text: 'The difficulty changes nothing, since you have chosen the numbers yourself.',
        fixes: { 'Clear the difficulty': { difficulty: '' } },
      },
    settings.sums !== null &&
      plusMinus.length === 0 && {
        beside: ['sums'],
        text: 'This changes nothing, since neither Add nor Subtract is picked under “Kinds of sum”.',
        fixes: { 'Add and subtract too': adding('add,subtract'), 'Clear it': { sums: '' } },
      },
  ];
}
