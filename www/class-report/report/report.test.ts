import { describe, expect, test } from 'vitest';
import { bondGame, raceGame, readResultCode, writeResultCode } from '../../../src/engine';
import { isChosenByChild } from '../../../src/engine/practice/record';
import { enFactTopics } from '../../../src/locales/english/fact-topics';
import { enDaily } from '../../../src/locales/english/daily';
import { LANGUAGES } from '../../../scripts/project.js';
import { bookOf, drillOf, exampleClass, practiceOf, trickOf } from '../../../test/support/class-records';
import { recordOf } from '../../../test/support/records';
import { endingOf, extraTimeOf } from './activities';
import { rowsByPupil } from './csv-rows';
import { selectedActivity, missingFrom } from './handed-in';
import { averageMarkOf, reportOf } from './report';
import { describeRules } from './wording';

let made = 0;
const bonds = (player, marks, more = {}, options = {}) =>
  recordOf(bondGame, { id: `game-${++made}`, player, ...more }, marks, options);
const report = (...sessions) => reportOf(bookOf(sessions));
const layout = ({ activities }) => activities.map(({ seed, results }) => [seed, ...[...results.keys()].sort()]);
const on = day => ({ startedAt: new Date(2026, 2, day, 9).toISOString() });
const firstResult = ({ activities }) => [...activities[0].results.values()][0];

describe('marks', () => {
  test('a race is points out of the target times accuracy, unfinished too', () => {
    const race = recordOf(raceGame, { target: 10 }, '+++-+', { end: false });
    expect(firstResult(report(race)).best.mark).toBeCloseTo(0.32);
  });

  test('an endless game is marked out of 20 at least, so stopping after one right answer is not 100%', () => {
    const best = marks => firstResult(report(bonds('Ada', marks))).best;
    expect(best('+')).toMatchObject({ mark: 0.05, maximum: 20 });
    expect(best('++++-'.repeat(5))).toMatchObject({ mark: 0.8, maximum: 25 });
  });

  test('the best try counts, and every try shows, oldest first', () => {
    const play = (day, marks) => bonds('Ada', marks, { questions: 4, ...on(day) });
    const result = firstResult(report(play(3, '+---'), play(1, '++--'), play(2, '+++-')));
    expect(result.tries.map(({ mark }) => mark)).toEqual([0.5, 0.75, 0.25]);
    expect(result.best.mark).toBe(0.75);
  });

  test('answers that a record dropped still count', () => {
    const session = { ...bonds('Ada', '+-', { questions: 10 }), earlier: { answered: 8, correct: 7 } };
    expect(report(session).pupils[0]).toMatchObject({ answered: 10, correct: 8, marked: [{ mark: 0.8 }] });
  });

  test('a stopped game says so, and an endless one that reached its 20 answers does not', () => {
    const stopped = report(bonds('Ada', '++', { questions: 10 }));
    expect(firstResult(stopped)).toMatchObject({ mark: 0.2, isCutShort: true });
    expect([endingOf(firstResult(stopped)), averageMarkOf(stopped, stopped.pupils[0])]).toEqual([
      'stopped',
      { mark: 0.2, cutShort: 1 },
    ]);
    expect(firstResult(report(bonds('Ada', '+'.repeat(20)))).isCutShort).toBe(false);
  });

  test('codes give the report of their records', () => {
    const uneven = exampleClass().map(session => ({
      ...session,
      attempts: session.attempts.map((attempt, i) => ({ ...attempt, ms: 2950 + i * 7 })),
    }));
    expect([...rowsByPupil(report(...readResultCode(writeResultCode(uneven)).value))]).toEqual([
      ...rowsByPupil(report(...uneven)),
    ]);
  });

  test('drills and the trick change no figure', () => {
    const race = recordOf(raceGame, { player: 'Ada', target: 4 }, '+-+++');
    const { recent, help, weaknesses } = report(race).pupils[0];
    const more = report(race, drillOf(race), trickOf({ id: 'trick', player: 'Ada' }));
    expect(more.pupils).toMatchObject([{ recent, help, weaknesses, games: 2, drills: 1 }]);
    expect(more.activities.map(({ key }) => key)).toEqual(['test', 'trick']);
  });

  test('a pupil who handed in only a drill is listed without a mark', () => {
    const { pupils, activities } = report(drillOf(recordOf(raceGame, { player: 'Ada' }, '-')));
    expect(pupils).toMatchObject([{ name: 'Ada', games: 0, drills: 1, recent: null, help: null }]);
    expect(activities).toEqual([]);
  });
});

describe('activities', () => {
  test('a seed makes a group only where pupils share it', () => {
    const seeded = (player, seed) => bonds(player, '+', { seed });
    const all = report(seeded('A', 'w'), seeded('B', 'w'), seeded('C', 'x'), seeded('C', 'x'), seeded('D', 'y'));
    expect(layout(all)).toEqual([
      ['w', 'a', 'b'],
      [null, 'c', 'd'],
    ]);
  });

  test('an edited link stands apart, while extra time stays in its group and shows', () => {
    const { activities } = report(...exampleClass());
    expect(activities.map(({ settings, results, differsFrom }) => [settings, results.size, differsFrom])).toEqual([
      ['MathMatic: 20 points · tables 7, 8', 5, undefined],
      ['MathMatic: 20 points · table 1', 1, 1],
      ['Math Game: 10 questions', 4, undefined],
    ]);
    expect(extraTimeOf(activities[0].results.get('ben'))).toEqual([1.5]);
  });

  test('extra time is gathered from every try', () => {
    const race = (id, timeFactor) => recordOf(raceGame, { id, player: 'A', timeFactor }, '+');
    expect(extraTimeOf(firstResult(report(race('a', 1), race('b', 'off'), race('c', 2))))).toEqual(['off', 2]);
  });

  const set = (players, day, more, title) =>
    [...players].map(player => ({ ...bonds(player, '+', { ...on(day), ...more }), title }));
  test.each([
    ['the class plays it again with other settings', [...set('ABC', 2), ...set('AB', 3, { questions: 5 })]],
    ['the first of them has just handed in', [...set('ABC', 2), ...set('A', 3, { questions: 5 })]],
    ['a group has its own settings', [...set('ABC', 2), ...set('DE', 2, { questions: 5 })]],
    ['one pupil plays it weeks later', [...set('ABC', 2), ...set('D', 23, { questions: 5 })]],
    [
      'one pupil has a link with another title',
      [...set('ABC', 2, {}, 'Bonds'), ...set('D', 2, { questions: 5 }, 'Short bonds')],
    ],
  ])('a reused seed is no sign of tampering when %s', (_, sessions) => {
    expect(report(...sessions).activities.map(({ differsFrom }) => differsFrom)).toEqual([undefined, undefined]);
  });

  test('go by title, and a file without one joins the titled games of its days', () => {
    const { activities } = report(...set('AB', 2, {}, 'Monday'), ...set('C', 2), ...set('AB', 5, {}, 'Thursday'));
    expect(activities.map(({ title, results }) => [title, results.size])).toEqual([
      ['Monday', 3],
      ['Thursday', 2],
    ]);
  });

  test('a link that is set every week is an activity each week, and a latecomer joins the last', () => {
    expect(layout(report(...set('AB', 2), ...set('A', 4), ...set('CA', 9), ...set('D', 20)))).toEqual([
      ['week-3', 'a', 'b'],
      ['week-3', 'a', 'c', 'd'],
    ]);
  });

  const CLASS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  const sizes = (...sessions) => report(...sessions).activities.map(({ results }) => results.size);
  test.each([
    [
      'the class sits it again on Thursday, without two',
      [
        [CLASS, 2],
        [CLASS.slice(2), 5],
      ],
      [26, 24],
    ],
    [
      'a group of three sits it again, without one',
      [
        ['ABC', 2],
        ['AB', 3],
      ],
      [3, 2],
    ],
    [
      'the class plays it twice in one lesson',
      [
        [CLASS, 2],
        [CLASS, 2],
      ],
      [26],
    ],
    [
      'one pupil is late and one tries again',
      [
        ['ABC', 2],
        ['DA', 4],
      ],
      [4],
    ],
    [
      'homework comes in over the week, and a few try again',
      [
        [CLASS.slice(0, 12), 2],
        ['MNOPQAB', 3],
        ['RSTUVWXYZCDM', 5],
      ],
      [26],
    ],
    [
      'one pupil tries again a fortnight later',
      [
        ['ABC', 2],
        ['A', 16],
      ],
      [3],
    ],
    [
      'next week’s homework comes in one by one',
      [
        [CLASS, 2],
        ['A', 9],
        ['B', 10],
        ['C', 11],
      ],
      [26, 3],
    ],
    [
      'one child alone plays it every week',
      [
        ['A', 2],
        ['A', 4],
        ['A', 9],
      ],
      [1, 1],
    ],
  ])('of one link, when %s', (_, days, expected) => {
    expect(sizes(...days.flatMap(([players, day]) => set(players, day)))).toEqual(expected);
  });

  test('have their own missing pupils, and the latest is shown unless another is picked', () => {
    const sessions = [...set('ABC', 2, {}, 'Week 1'), ...set('AB', 9, {}, 'Week 2'), ...set('D', 10, {}, 'Week 1')];
    const all = reportOf(
      bookOf([...sessions, practiceOf('C', 11, '+', { title: '2 times table' })], { list: 'A\nB\nC\nD\nE' }),
    );
    const shown = picked => [
      selectedActivity(all, picked).title,
      ...missingFrom(all, selectedActivity(all, picked)).map(({ name }) => name),
    ];
    expect([null, sessions[1].id, 'removed since'].map(shown)).toEqual([
      ['Week 2', 'C', 'D', 'E'],
      ['Week 1', 'E'],
      ['Week 2', 'C', 'D', 'E'],
    ]);
  });

  test.each([
    [raceGame, {}, 'MathMatic: standard settings'],
    [raceGame, { tables: '2 3 5 7-9 11-15' }, 'MathMatic: tables 2, 3, 5, 7–9, 11–15'],
    [raceGame, { rounds: 1, roundSeconds: 60, locked: '' }, 'MathMatic: 1 round · 60 seconds a round · time locked'],
    [
      raceGame,
      { roundSeconds: 'off', operations: '+ -', sums: '10-20' },
      'MathMatic: untimed · add and subtract · sums 10–20',
    ],
    [bondGame, { difficulty: 'hard', doubles: '', adaptive: '' }, 'Math Game: hard · doubles · adaptive'],
  ])('are named by what is not standard, case %#', (game, settings, title) => {
    expect(describeRules(recordOf(game, settings, ''))).toBe(title);
  });
});

test('a race that was saved before it had `facts` and `noRepeats` stays in one activity with the newer ones', () => {
  const [older, newer] = ['Zoë', 'Amir'].map(player => recordOf(raceGame, { id: player, player, tables: '7' }, '+'));
  const { facts, noRepeats, ...settings } = older.settings;
  const { activities } = report({ ...older, settings }, newer);
  expect(activities.map(activity => [activity.settings, activity.results.size])).toEqual([['MathMatic: table 7', 2]]);
});

describe('daily practice', () => {
  const share = (right, of) => '+'.repeat(right) + '-'.repeat(of - right);
  const link = { assignedTopics: 'times-7,divide-8', title: 'Täglich üben' };
  const tile = { title: '2 times table' };
  const columns = ({ activities }) =>
    activities.map(({ title, results }) => [title, results.get('tom').correct, results.get('tom').maximum]);

  test('that a link set is marked on all its answers, under its topics, apart from free practice', () => {
    const all = report(
      practiceOf('Tom', 2, share(5, 27), link),
      practiceOf('Tom', 3, share(16, 20), link),
      practiceOf('Tom', 4, share(15, 15), tile),
    );
    expect(columns(all)).toEqual([
      ['Dividing by 8, 7 times table', 21, 47],
      ['Free practice', 15, 15],
    ]);
    expect(averageMarkOf(all, all.pupils[0]).mark).toBe(21 / 47);
  });

  test('of the child’s own choice does not hide the set work, in a version 1 code too', () => {
    const all = report(practiceOf('Tom', 2, share(21, 47)), practiceOf('Tom', 3, share(15, 15), tile));
    expect(columns(all).map(([title]) => title)).toEqual(['Daily practice', 'Free practice']);
    expect(all.pupils[0]).toMatchObject({
      recent: { correct: 21, answered: 47 },
      help: { reason: 'accuracy' },
      trend: null,
    });
  });

  test('has weeks from Monday, as on the child’s page', () => {
    // 5 March 2026 is a Thursday.
    expect(columns(report(...[5, 8, 9, 11].map(day => practiceOf('Tom', day, share(day, 12)))))).toEqual([
      ['Daily practice', 13, 24],
      ['Daily practice', 20, 24],
    ]);
  });

  test('stays one activity when two children draw the same seed', () => {
    expect(
      layout(
        report(...['A', 'B', 'C'].map(name => practiceOf(name, 2, '+', name < 'C' && { seed: 'own-practice:1' }))),
      ),
    ).toEqual([[null, 'a', 'b', 'c']]);
  });

  test.each(['en', ...LANGUAGES])('is told from free practice by its title in %s', async lang => {
    const texts = lang === 'en' ? enDaily : (await import(`../../../src/locales/languages/daily/${lang}.ts`)).daily;
    const names =
      lang === 'en' ? enFactTopics : (await import(`../../../src/locales/languages/topics/${lang}.ts`)).topics;
    const titles = Object.keys(enFactTopics).map(key => names[key].replace('{n}', (7).toLocaleString(lang)));
    const isFree = title => isChosenByChild({ settings: { topics: null }, title });
    expect([isFree(texts.dailyTitle), titles.every(isFree)]).toEqual([false, true]);
  });
});
