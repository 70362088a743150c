import { describe, expect, test } from 'vitest';
import { bondGame, factId, raceGame, readResultCode, writeResultCode } from '../../../src/engine';
import { bookOf, drillOf, exampleClass, trickOf } from '../../../test/support/class-records';
import { recordOf } from '../../../test/support/records';
import { extraTimeOf } from './activities';
import { move, rename, setRemoved, splitOff } from './corrections';
import { rowsByPupil } from './csv-rows';
import { thenAndNow } from './periods';
import { secondsOf, weeksOf } from './progress';
import { reportOf } from './report';
import { describeRules } from './wording';

let made = 0;
const bonds = (player, marks, more = {}, options = {}) =>
  recordOf(bondGame, { id: `game-${++made}`, player, ...more }, marks, options);
const report = (...sessions) => reportOf(bookOf(sessions));
const names = pupils => pupils.map(pupil => pupil.name);
const layout = ({ activities }) => activities.map(({ seed, results }) => [seed, ...[...results.keys()].sort()]);
const on = day => ({ startedAt: new Date(2026, 2, day, 9).toISOString() });
const firstResult = ({ activities }) => [...activities[0].results.values()][0];
const share = (right, of) => '+'.repeat(right) + '-'.repeat(of - right);

describe('who needs help', () => {
  test('under 70% right, or finished with under 50%; those pupils come first, the least accurate at the top', () => {
    const { pupils } = report(
      trickOf({ id: 'trick', player: 'Trick only' }),
      bonds('Perfect', '+++', { questions: 3 }),
      bonds('On the line', '+++++++---', { questions: 10 }),
      bonds('Half done', '+++++', { questions: 10 }),
      bonds('Gave up', '++++', { questions: 10 }),
      bonds('Never began', '', { questions: 10 }),
      bonds('Just under', '++-'),
      bonds('Lost', '+--'),
      { ...recordOf(raceGame, { id: 'slow', player: 'Out of time', target: 10 }, '++++'), outcome: 'lost' },
      bonds('Still playing', '+++++++++', { questions: 40 }, { end: false }),
    );
    expect(pupils.map(({ name, help }) => [name, help])).toEqual([
      ['Lost', 'accuracy'],
      ['Just under', 'accuracy'],
      ['Out of time', 'mark'],
      ['On the line', null],
      ['Gave up', null],
      ['Half done', null],
      ['Perfect', null],
      ['Still playing', null],
      ['Never began', null],
      ['Trick only', null],
    ]);
  });

  test('each fact lists the pupils who miss it or are slow at it, the most needed first', () => {
    const sessions = [bonds('Ada', '-+'), bonds('Bo', '~-'), bonds('Cy', '++')];
    const [first, second] = sessions[0].attempts.map(({ expected }) => `bond_${expected}`);
    expect(report(...sessions).needs.map(({ fact, pupils }) => [factId(fact), ...names(pupils)])).toEqual([
      [first, 'Ada', 'Bo'],
      [second, 'Bo'],
    ]);
  });
});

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

  test('drills and the trick change no figure', () => {
    const race = recordOf(raceGame, { player: 'Ada', target: 4 }, '+-+++');
    const { recent, recentMark, weakFacts } = report(race).pupils[0];
    const more = report(race, drillOf(race), trickOf({ id: 'trick', player: 'Ada' }));
    expect(more.pupils).toMatchObject([{ recent, recentMark, weakFacts, games: 2, drills: 1 }]);
    expect(more.activities.map(({ key }) => key)).toEqual(['test', 'trick']);
  });

  test('a pupil who handed in only a drill is listed without a mark', () => {
    const { pupils, activities } = report(drillOf(recordOf(raceGame, { player: 'Ada' }, '-')));
    expect(pupils).toMatchObject([{ name: 'Ada', games: 0, drills: 1, recent: null, help: null }]);
    expect(activities).toEqual([]);
  });
});

describe('change', () => {
  const history = (...games) => report(...games.map(([day, marks]) => bonds('Ada', marks, on(day)))).pupils[0];

  test('a pupil who rose and one who fell read differently', () => {
    expect(history([2, share(7, 19)], [9, share(20, 20)])).toMatchObject({
      help: null,
      trend: 'rising',
      recent: { share: 1 },
      weakFacts: [],
    });
    expect(history([2, share(20, 20)], [9, share(10, 20)])).toMatchObject({
      help: 'accuracy',
      trend: 'falling',
      before: { share: 1 },
    });
    expect(history([2, share(17, 20)], [9, share(18, 20)]).trend).toBe('steady');
    expect(history([2, share(17, 20)]).trend).toBeNull();
  });

  test('recent answers go back to 20, but over a week only to 10', () => {
    const recent = (...games) => history(...games.map(([day, count]) => [day, share(count, count)])).recent.answered;
    expect([recent([7, 9], [8, 12], [9, 12]), recent([2, 9], [9, 12]), recent([1, 9], [2, 9], [9, 3])]).toEqual([
      24, 12, 12,
    ]);
  });

  test('a fact is to practise by the last time that it was asked, until a later week of its operation or for four weeks', () => {
    const weak = (...games) => history(...games).weakFacts.length;
    expect([weak([2, '+'], [3, '-']), weak([2, '-'], [3, '+'])]).toEqual([1, 0]);
    const tables = (day, table, marks) =>
      recordOf(raceGame, { id: `${day}`, player: 'Ada', tables: table, ...on(day) }, marks);
    const after = later => report(tables(2, 13, '-'), later).pupils[0].weakFacts.length;
    expect([tables(4, 14, share(10, 10)), tables(9, 14, '+++'), tables(9, 14, share(10, 10))].map(after)).toEqual([
      1, 1, 0,
    ]);
    expect([16, 30].map(day => after(bonds('Ada', share(20, 20), on(day))))).toEqual([1, 0]);
  });

  test('weeks run from Monday by the local date, and then and now share no game', () => {
    const { marked } = history([1, '+-'], [2, '~~+'], [8, '~'], [30, '+']);
    expect(weeksOf(marked).map(week => [week.share, secondsOf(week)])).toEqual([
      [0.5, 1.5],
      [1, 7],
      [1, 1.5],
    ]);
    expect(thenAndNow(marked).map(tries => tries.length)).toEqual([3, 1]);
  });

  test('codes give the report of their records', () => {
    const uneven = exampleClass().map(session => ({
      ...session,
      attempts: session.attempts.map((attempt, i) => ({ ...attempt, ms: 2950 + i * 7 })),
    }));
    expect(rowsByPupil(report(...readResultCode(writeResultCode(uneven)).value))).toEqual(
      rowsByPupil(report(...uneven)),
    );
  });
});

describe('one child is one row', () => {
  const rows = book => reportOf(book).pupils.map(({ name, games }) => `${name} ${games}`);
  const named = (players, decided) =>
    bookOf(
      players.map(player => bonds(player, '+')),
      decided,
    );
  const inFolder = (account, player) => ({ ...[...named([player]).results.values()][0], account });
  const corrected = (book, correction) => ({
    ...book,
    decisions: new Map([...book.decisions, ...correction.map(([key, value]) => [key, { key, value, at: 2 }])]),
  });
  const pupil = (book, name) => reportOf(book).pupils.find(each => each.name === name);
  const renamed = (book, from, to) => corrected(book, rename(book, reportOf(book), pupil(book, from), to));
  const plus = (book, player) => ({ ...book, results: new Map([...book.results, ...named([player]).results]) });

  test('however the name is typed', () =>
    expect(rows(named(["O'Brien", 'O’Brien', '\u200fo´brien']))).toEqual([expect.stringMatching(/ 3$/)]));

  test('a short name counts for the one child on the list that it fits', () => {
    const book = named(['ada', 'Ada Q', 'Sam', 'sam b', 'Ann', 'Lee'], {
      list: 'Quill, Ada\nSam Adams\nSam Baker\nAnna Lee',
    });
    expect(rows(book)).toEqual(['Ann 1', 'Lee 1', 'Quill, Ada 2', 'Sam 1', 'Sam Baker 1']);
    expect(names(reportOf(book).absent)).toEqual(['Sam Adams', 'Anna Lee']);
  });

  test('and for the one LMS folder that it fits', () => {
    const results = [
      inFolder('Ada Quill', 'Ada'),
      inFolder('Sam Adams', 'Sam'),
      inFolder('Sam Baker', 'Sam'),
      bonds('Ada', '+'),
      bonds('Sam', '+'),
    ];
    expect(rows(bookOf(results))).toEqual(['Ada Quill 2', 'Sam 1', 'Sam Adams 1', 'Sam Baker 1']);
    expect(rows(bookOf(results, { list: 'Ada\nSam' }))).toEqual(['Ada 2', 'Sam 1', 'Sam Adams 1', 'Sam Baker 1']);
  });

  test('a merge and a new name last for later results, and a merge can be split again', () => {
    const merged = renamed(renamed(named(['Bob', 'Robert'], { list: 'Robert' }), 'Bob', 'Robert'), 'Robert', 'Rob K');
    expect([rows(plus(plus(merged, 'bob'), 'robert')), reportOf(merged).absent]).toEqual([['Rob K 4'], []]);
    expect(rows(corrected(merged, splitOff({ key: 'bob', name: 'Bob' })))).toEqual(['Bob 1', 'Rob K 1']);
  });

  test('two names can be swapped', () => {
    const book = named(['Ada', 'Bo', 'Bo']);
    expect(rows(renamed(renamed(renamed(book, 'Ada', 'X'), 'Bo', 'Ada'), 'X', 'Bo'))).toEqual(['Ada 2', 'Bo 1']);
  });

  test('single results can be moved, follow a new name, and be removed and put back', () => {
    const book = named(['Sam', 'Sam', 'Sam']);
    const [first, second] = pupil(book, 'Sam').tries;
    const split = renamed(corrected(book, move([first], 'Sam B')), 'Sam B', 'Sam Baker');
    expect(rows(split)).toEqual(['Sam 2', 'Sam Baker 1']);
    const fewer = corrected(split, setRemoved([second], true));
    expect(rows(fewer)).toEqual(['Sam 1', 'Sam Baker 1']);
    expect(reportOf(corrected(fewer, setRemoved([second], false)), reportOf(fewer)).pupils).toEqual(
      reportOf(split).pupils,
    );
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

test('a race that was kept before it had `facts` and `noRepeats` stays in one activity with the newer ones', () => {
  const [older, newer] = ['Zoë', 'Amir'].map(player => recordOf(raceGame, { id: player, player, tables: '7' }, '+'));
  const { facts, noRepeats, ...settings } = older.settings;
  const { activities } = report({ ...older, settings }, newer);
  expect(activities.map(activity => [activity.settings, activity.results.size])).toEqual([['MathMatic: table 7', 2]]);
});
