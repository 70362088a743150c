// Simulates school years of daily practice, and prints the tables of docs/measurements/path-simulation.md.
// With `--tuning` it uses other seeds, which are the only ones that the path's constants may be tuned on.
import '../../scripts/install.js';
import { median, percent, printTable } from '../support.js';
import { SPEEDS, STAGE_AT_AGE } from './children.js';
import { drillUntil, yearOnPath } from './simulate.js';

// Rolldown may have been installed only just now, so it cannot be a static import.
const { importSource } = await import('../../scripts/import-source.js');
const engine = await importSource('bench/path/engine.ts');

const SEEDS = process.argv.includes('--tuning') ? [1000] : [1, 2, 3];
/** The share of their year's work that a child must know. */
const GOAL = 0.9;
/** A child who knows this share of the whole path has nothing left to learn. */
const ALL = 0.9;
/** Success is judged over this many practices at a time. */
const FORTNIGHT = 10;

const total = (days, key) => days.reduce((sum, day) => sum + day[key], 0);
const successOf = days => total(days, 'correct') / total(days, 'answered');

function measure(trial, seed) {
  const year = yearOnPath(engine, trial, seed);
  const learning = year.slice(0, year.findIndex(({ ofAll }) => ofAll >= ALL) + 1 || undefined);
  const starts = learning.map((_, day) => day).filter(day => day % FORTNIGHT === 0);
  const fortnights = starts.map(day => successOf(year.slice(day, day + FORTNIGHT)));
  // A child who does not reach the goal in a year is compared at the share that they did reach.
  const share = Math.min(GOAL, Math.max(...year.map(({ ofGoal }) => ofGoal)));
  const toGoal = year.slice(0, year.findIndex(({ ofGoal }) => ofGoal >= share) + 1);
  const questions = total(toGoal, 'answered');
  const drill = drillUntil(engine, trial, seed, share, Math.round(questions / toGoal.length), questions);
  return {
    perDay: total(year, 'answered') / year.length,
    success: successOf(learning),
    fortnights,
    toGoal: share < GOAL ? Infinity : toGoal.length,
    ratio: questions / drill.questions,
    drillSuccess: drill.success,
    toStages: engine.STAGES.map((_, stage) => year.findIndex(({ level }) => level >= stage) + 1 || Infinity),
  };
}

const cases = Object.keys(STAGE_AT_AGE).flatMap(age =>
  Object.keys(SPEEDS).map(speed => ({ age, speed, runs: SEEDS.map(seed => measure({ age, speed }, seed)) })),
);
const middle = (runs, pick) => median(runs.map(pick));
const days = count => (count < Infinity ? count : '–');

printTable(
  'A school year: medians, and the lowest and highest success of any child in any fortnight',
  ['Age', 'Speed', 'Questions a day', 'Success', 'Fortnights', 'Days to the goal', 'Against drill', 'Drill’s success'],
  cases.map(({ age, speed, runs }) => [
    age,
    speed,
    Math.round(middle(runs, run => run.perDay)),
    percent(middle(runs, run => run.success)),
    [Math.min, Math.max].map(end => percent(end(...runs.flatMap(run => run.fortnights)))).join('–'),
    days(middle(runs, run => run.toGoal)),
    middle(runs, run => run.ratio).toFixed(2),
    percent(middle(runs, run => run.drillSuccess)),
  ]),
);
printTable(
  'Median days of practice to reach each stage',
  ['Age', 'Speed', ...engine.STAGES.map((_, stage) => stage + 1)],
  cases.map(({ age, speed, runs }) => [
    age,
    speed,
    ...engine.STAGES.map((_, stage) => days(middle(runs, run => run.toStages[stage]))),
  ]),
);
const all = cases.flatMap(({ runs }) => runs);
const outside = all.flatMap(run => run.fortnights).filter(share => share < 0.745 || share >= 0.905).length;
console.log(`\nFortnights outside 75–90%: ${outside} of ${all.flatMap(run => run.fortnights).length}.`);
console.log(`Median questions against random drill: ${middle(all, run => run.ratio).toFixed(2)}.`);
