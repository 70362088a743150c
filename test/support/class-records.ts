// Made-up classes for the class report's tests, story, screenshot and benchmark.
import { bondGame, mysteryGame, quizGame, raceGame } from '../../src/engine';
import { applySteps } from '../../src/engine/games/mystery/chain';
import { classListOf, listEdit, migrateList } from '../../src/storage/class/class-list';
import { playedResult } from '../../src/storage/class/class-result';
import { decision, emptyMarkbook, withEntries } from '../../src/storage/class/markbook';
import { answerRace, begin, recordOf, toQuestion, toQuizQuestion } from './records';

/** The race that the example class was set. */
export const WEEK_3 = { tables: '7, 8', target: 20, seed: 'week-3' };

/** A race played until it ends or `most` problems are answered. `knows` says whether to answer one rightly. */
export function raceOf(settings, knows, most = Infinity) {
  let state = toQuestion(begin(raceGame, settings));
  while (state.phase !== 'over' && state.answered < most) {
    state = toQuestion(answerRace(state, knows(state.drawn.problem, state.answered), 1800));
  }
  return state.session;
}

/** A Year 6 teacher's list. Each line has its right answer as a pupil may type it, and then a wrong one. */
export const YEAR_6 = [
  ['3.4x10', '34', '3.40'],
  ['0.3+0.4', '0.70', '0.07'],
  ['3-8', '−5', '5'],
  ['1/5+2/5', '6/10', '3/10'],
  ['3/4+1/2', '1 1/4', '4/6'],
  ['57 ÷ 8 = ? r ?', '7 r 1', '7 r 2'],
  ['3/4 of 24', '18', '6'],
  ['(2+3)x4', '20', '14'],
  ['3/4 = ?/12', '9', '11'],
  ['250000+50000', '300000', '30000'],
  ['4698 to the nearest 100', '4700', '4600'],
  ['7x8', '56', '54'],
  ['8x7', '56', '63'],
  ['3 + ? = 10', '7', '13'],
  ['? + 7 = 10', '3', '17'],
];

/** The longest list that a teacher may set, in the form of {@link YEAR_6}. It takes 1,999 characters. */
export const LONGEST_LIST = Array.from({ length: 100 }, (_, i) => [
  `${10_000 + i}.25+3/4 of 240`,
  `${10_180 + i}.25`,
  '1 1/2',
]);

/** A quiz of a list in its order, after one answer for each mark: `+` right, `~` right after `slowMs`, `-` wrong. */
export function listQuizOf(player, marks, { lines = YEAR_6, slowMs = 40_000, ...settings } = {}) {
  const facts = lines.map(([question]) => question).join('\n');
  const start = begin(quizGame, { id: `${player}-list`, player, facts, order: 'listed', ...settings });
  const answer = (before, mark, i) => {
    const state = toQuizQuestion(before);
    const given = lines[i][mark === '-' ? 2 : 1];
    return quizGame.move(state, { type: 'answer', given }, state.at + (mark === '~' ? slowMs : 3000));
  };
  return toQuizQuestion([...marks].reduce(answer, start)).session;
}

/** Four pupils' quizzes on {@link YEAR_6}. */
export function year6Class() {
  return Object.entries({
    Ada: '+++++++++++++++',
    Bo: '-+--+-~+-++-+-+',
    Chloé: '+--~--++-+-+-++',
    Dev: '++--~+~+++-+++-',
  }).map(([player, marks]) => ({ ...listQuizOf(player, marks), title: 'Year 6 arithmetic' }));
}

/** A trick with one number revealed. */
export function trickOf(settings) {
  const opened = begin(mysteryGame, { difficulty: 'easy', ...settings });
  const moves = [
    ...Array(opened.steps.length + 1).fill({ type: 'next' }),
    { type: 'answer', given: applySteps(opened.steps, 7) },
    { type: 'end' },
  ];
  return moves.reduce((state, move) => mysteryGame.move(state, move, 9000), opened).session;
}

/** The drill of a race's mistakes, with one wrong answer. */
export function drillOf(race) {
  const drill = raceGame.drill(race, { id: `${race.id}-drill`, startedAt: race.startedAt }, 0);
  return answerRace(drill, false).session;
}

/** A daily practice as it is handed in, on a day of March 2026. */
export function practiceOf(player, day, marks, more = {}) {
  const id = `${player}-practice-${day}`;
  const settings = { id, player, seed: `own-practice:${id}`, tables: '7, 8', questions: marks.length };
  const startedAt = new Date(2026, 2, day, 9).toISOString();
  return { ...recordOf(quizGame, { ...settings, startedAt }, marks), title: 'Daily practice', ...more };
}

/** Six pupils: two who struggle, one with extra time, one who tried twice, one who edited the link. */
export function exampleClass() {
  const below = limit => (problem, n) => problem.operands[0] * problem.operands[1] < limit || n % 3 === 0;
  const race = (player, knows, more = {}, most = Infinity) =>
    raceOf({ ...WEEK_3, id: `${player}-race`, player, ...more }, knows, most);
  const bonds = (player, marks) =>
    recordOf(
      bondGame,
      { id: `${player}-bonds`, player, seed: 'week-4', questions: 10, startedAt: '2026-03-09T09:15:00.000Z' },
      marks,
    );
  return [
    race('Zoë', () => true),
    race('Amir', below(30)),
    race('Ben', below(80), { timeFactor: 1.5 }),
    race('Chloé', below(45), {}, 12),
    race('Dev', below(50)),
    race('Dev', below(85), { id: 'Dev-again', startedAt: '2026-03-03T09:15:00.000Z' }),
    race('Eli', () => true, { tables: '1', startedAt: '2026-03-02T09:20:00.000Z' }),
    bonds('Zoë', '++++++++++'),
    bonds('Amir', '+-+--~+-+~'),
    bonds('Ben', '++~+++-+++'),
    bonds('Dev', '+++++~++++'),
  ];
}

/** A record for each pupil and week: races to 40 points and games of 20 Puzzle Numbers, by turns. */
export function* largeClass(pupils, weeks, daysApart = 7) {
  for (let pupil = 1; pupil <= pupils; pupil++) {
    for (let week = 1; week <= weeks; week++) {
      const startedAt = new Date(Date.UTC(2026, 0, Math.floor(week * daysApart), 10)).toISOString();
      const named = { id: `${pupil}-${week}`, player: `Pupil ${pupil}`, seed: `week-${week}`, startedAt };
      const knows = (_, n) => (n + week) % (3 + (pupil % 9)) > 0;
      const marks = Array.from({ length: 20 }, (_, n) => (knows(null, n) ? '+' : '-')).join('');
      yield week % 2
        ? raceOf({ ...named, tables: '2-12', target: 40 }, knows)
        : recordOf(bondGame, { ...named, questions: 20 }, marks);
    }
  }
}

/** A markbook that holds some records, each as from a file named for its `id`. `decided` gives the teacher's decisions by key. */
export function bookOf(sessions, decided = {}) {
  const resultOf = session =>
    session.kind
      ? session
      : playedResult(session, { fromCode: false, file: { name: `${session.id}.json`, key: session.id } });
  const decisions = Object.entries(decided).map(([key, value]) => ({ key, value, at: 1 }));
  return withEntries(emptyMarkbook('class'), {
    results: sessions.map(resultOf),
    decisions: [...decisions, ...migrateList(decisions)],
  });
}

/** A markbook after the teacher has made a correction. */
export function withDecisions(book, correction, now = 2) {
  return withEntries(book, { decisions: correction.map(([key, value]) => decision(book, key, value, now)) });
}

let edits = 0;

/** A markbook after the teacher has typed these names as its class list, with the device's clock at `now`. */
export function withList(book, names, now = 1000) {
  const edit = listEdit(book, classListOf(book), names, `tag${++edits}`);
  return withEntries(book, { decisions: edit.map(([key, value]) => decision(book, key, value, now)) });
}
