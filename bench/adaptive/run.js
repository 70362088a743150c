// Compares adaptive play with other ways of choosing, on simulated learners, and prints the tables of
// docs/measurements/adaptive-simulation.md. With `--tuning` it runs only the cases that are reserved for tuning.
import '../../scripts/install.js';
import { median, percent, printTable } from '../support.js';
import { REPORTED, TUNING, TYPING } from './cases.js';
import { CHOOSERS } from './choosers.js';
import { TYPISTS } from './learners.js';
import { MAX_DAYS, simulate, SITTING } from './simulate.js';

const MAX_QUESTIONS = SITTING * MAX_DAYS;
const NAMES = Object.keys(CHOOSERS);
const RIVALS = ['random', 'Leitner', 'matched', 'oracle'];

async function loadEngine() {
  // Rolldown may have been installed only just now, so it cannot be a static import.
  const { importSource } = await import('../../scripts/import-source.js');
  return { ...(await importSource('src/engine/index.ts')), ...(await importSource('src/engine/core/random.ts')) };
}

const engine = await loadEngine();

/** A chooser's median questions and mean success rate in one case. A run that was stopped counts as ending there. */
function measure(trial, name) {
  const { pool, firstSeed = 0 } = trial;
  const runs = Array.from({ length: pool.seeds }, (_, i) => simulate(engine, trial, CHOOSERS[name], firstSeed + i));
  return {
    questions: Math.min(MAX_QUESTIONS, Math.round(median(runs.map(run => run.questions)))),
    success: runs.reduce((sum, run) => sum + run.success, 0) / runs.length,
  };
}

const measureAll = trial => ({ trial, ...Object.fromEntries(NAMES.map(name => [name, measure(trial, name)])) });
const cell = ({ questions, success }) => `${questions < MAX_QUESTIONS ? '' : '>'}${questions} (${percent(success)})`;
const ratios = (results, name, rival) => results.map(result => result[name].questions / result[rival].questions);

function printCases(title, results) {
  const rows = results.map(({ trial, ...by }) => [
    trial.pool.name,
    trial.model ?? `learns ${trial.rate}`,
    trial.model ? percent(trial.share) : `ability ${trial.ability}`,
    trial.typist ?? 'quick',
    ...NAMES.map(name => cell(by[name])),
  ]);
  printTable(title, ['Facts', 'Learner', 'Knows', 'Typist', ...NAMES], rows);
}

function printSummary(groups) {
  const heads = groups.map(([title, results]) => `${title} (${results.length} cases)`);
  const row = (label, summarise) => [label, ...groups.map(([, results]) => summarise(results))];
  const against = rival =>
    row(rival, results => {
      const all = ratios(results, 'adaptive', rival);
      const losses = all.filter(ratio => ratio > 1).length;
      return `${median(all).toFixed(2)}; loses ${losses}; worst ${Math.max(...all).toFixed(2)}`;
    });
  const chooser = name =>
    row(name, results => {
      const success = results.map(result => result[name].success);
      const share = median(ratios(results, name, 'random')).toFixed(2);
      return `${share} at ${(100 * median(success)).toFixed(1)}%, lowest ${percent(Math.min(...success))}`;
    });
  printTable('Each chooser against random choice', ['Chooser', ...heads], NAMES.map(chooser));
  printTable('Adaptive play against each rival', ['Rival', ...heads], RIVALS.map(against));
}

function printTyping() {
  const withTypist = typist => TYPING.map(trial => measure({ ...trial, typist }, 'adaptive').questions);
  const [[, quick], ...others] = Object.keys(TYPISTS).map(typist => [typist, withTypist(typist)]);
  const rows = others.map(([typist, counts]) => {
    const all = counts.map((count, i) => count / quick[i]);
    return [typist, ...[median(all), Math.min(...all), Math.max(...all)].map(ratio => ratio.toFixed(2))];
  });
  printTable('Adaptive play against itself with a quick typist', ['Typist', 'Median', 'Lowest', 'Highest'], rows);
}

const isTuning = process.argv.includes('--tuning');
console.log('A simulation: median questions until the goal is reached (mean success rate).');
const groups = Object.entries(isTuning ? TUNING : REPORTED).map(([title, trials]) => {
  const results = trials.map(measureAll);
  printCases(title, results);
  return [title, results];
});
printSummary(groups);
if (!isTuning) printTyping();
