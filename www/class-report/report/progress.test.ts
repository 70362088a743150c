import { describe, expect, test } from 'vitest';
import { bondGame, factId, quizGame, raceGame } from '../../../src/engine';
import { standardFact } from '../../../src/engine/questions/facts';
import { playedResult } from '../../../src/storage/class/class-result';
import { withEntries } from '../../../src/storage/class/markbook';
import { bookOf, exampleClass, trickOf, withDecisions } from '../../../test/support/class-records';
import { recordOf } from '../../../test/support/records';
import { dayOf, isoDay } from '../../../src/browser/days';
import { setDate } from './corrections';
import { secondsOf, weeksOf } from './levels';
import { outcomesOf } from './outcomes';
import { thenAndNow } from './periods';
import { reportOf } from './report';
import { automaticEntries } from './automatic-entries';
import { answersOf } from './tries';
import { writeSkill } from './wording';

let made = 0;
const timeOf = day => new Date(2026, 2, day, 9).getTime();
const on = day => ({ startedAt: new Date(timeOf(day) + ++made).toISOString() });
const bonds = (player, marks, more = {}, options = {}) =>
  recordOf(bondGame, { id: `game-${++made}`, player, ...more }, marks, options);
const quiz = (day, marks, more = {}) =>
  recordOf(
    quizGame,
    {
      id: `quiz-${++made}`,
      player: 'Ada',
      tables: '7, 8',
      seed: `${made}`,
      questions: marks.length,
      ...on(day),
      ...more,
    },
    marks,
  );
const report = (...sessions) => reportOf(bookOf(sessions));
const pupilWith = (...sessions) => report(...sessions).pupils[0];
const names = pupils => pupils.map(pupil => pupil.name);
const share = (right, of) => '+'.repeat(right) + '-'.repeat(of - right);
const helpAndTrend = ({ help, trend }) => [help?.reason ?? null, trend?.direction ?? null];

describe('who needs help', () => {
  test('under 70% right, or finished with under 50%; those pupils come first, the least accurate at the top', () => {
    const { pupils } = report(
      trickOf({ id: 'trick', player: 'Trick only' }),
      bonds('Perfect', '+++', { questions: 3 }),
      bonds('On the line', '+++++++---', { questions: 10 }),
      bonds('Half done', '+++++', { questions: 10 }),
      bonds('Gave up', '++++', { questions: 10 }),
      bonds('Never began', '', { questions: 10 }),
      bonds('Just under', '++-++-'),
      bonds('Lost', '+--+-'),
      { ...recordOf(raceGame, { id: 'slow', player: 'Out of time', target: 20 }, '++++++++'), outcome: 'lost' },
      bonds('Still playing', '+++++++++', { questions: 40 }, { end: false }),
    );
    expect(pupils.map(({ name, help }) => [name, help?.reason ?? null])).toEqual([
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

  test('two answers flag nobody, and make no trend', () => {
    const lost = marks => ({ ...recordOf(raceGame, { id: 'lost', player: 'Ada', ...on(9) }, marks), outcome: 'lost' });
    for (const sessions of [
      [quiz(2, '--')],
      [quiz(2, '--', { questions: 20 })],
      [lost('--')],
      [quiz(2, '++'), quiz(9, '--')],
    ])
      expect(helpAndTrend(pupilWith(...sessions))).toEqual([null, null]);
    expect(helpAndTrend(pupilWith(quiz(2, share(19, 20)), quiz(9, '--', { questions: 20 })))).toEqual([null, null]);
    expect(pupilWith(quiz(2, share(19, 20)), lost('')).recent).toMatchObject({ answered: 20 });
  });

  test('each fact lists the pupils who miss it or are slow at it, the most needed first', () => {
    const sessions = [bonds('Ada', '-+'), bonds('Bo', '~-', { slowAfter: 3 }), bonds('Cy', '++')];
    const [first, second] = sessions[0].attempts.map(({ expected }) => `bond_${expected}`);
    expect(report(...sessions).needs.map(({ skill, pupils }) => [skill.id, ...names(pupils)])).toEqual([
      [first, 'Ada', 'Bo'],
      [second, 'Bo'],
    ]);
  });
});

describe('change', () => {
  const history = (...games) => pupilWith(...games.map(([day, marks]) => bonds('Ada', marks, on(day))));

  test.each([6, 12, 25])(
    'after two quizzes of %i, on a Thursday and the next Wednesday, the later one counts',
    length => {
      const after = (...shares) =>
        helpAndTrend(
          pupilWith(...shares.map((right, i) => quiz(5 + 6 * i, share(Math.round(right * length), length)))),
        );
      expect([after(0.25, 1), after(1, 0.42)]).toEqual([
        [null, 'rising'],
        ['accuracy', 'falling'],
      ]);
    },
  );

  test('under 10 points, or one slip, is steady', () => {
    expect(history([2, share(17, 20)], [9, share(18, 20)]).trend.direction).toBe('steady');
    expect(pupilWith(quiz(2, share(8, 8)), quiz(9, share(7, 8))).trend.direction).toBe('steady');
    expect(history([2, share(17, 20)]).trend).toBeNull();
  });

  test('recent answers go back to 20 on the last day, and into earlier days only when there are few', () => {
    const recent = (...games) => history(...games.map(([day, count]) => [day, share(count, count)])).recent.answered;
    expect([recent([9, 9], [9, 12], [9, 12]), recent([8, 9], [9, 12]), recent([1, 9], [2, 9], [9, 3])]).toEqual([
      24, 12, 12,
    ]);
  });

  test.each([2, 9])('easy tables on day %i after hard ones on day 2 are no rise, and the missed facts stay', day => {
    const hard = quiz(2, share(8, 20));
    const ivy = pupilWith(hard, quiz(day, share(20, 20), { tables: '2' }));
    expect(ivy).toMatchObject({ trend: null, help: { reason: 'topic', share: 0.4 } });
    const missed = pupilWith(hard).weaknesses.map(writeSkill);
    expect(missed).toHaveLength(12);
    expect(ivy.weaknesses.map(writeSkill)).toEqual(missed.filter(fact => !/^2 /.test(fact)));
  });

  test('a trend passes over other topics, to the last quiz on its own', () => {
    const { trend, help } = pupilWith(
      quiz(2, share(8, 20)),
      quiz(9, share(20, 20), { tables: '2' }),
      quiz(16, share(12, 15)),
    );
    expect([trend, help]).toMatchObject([{ direction: 'rising', before: { share: 0.4 }, after: { share: 0.8 } }, null]);
  });

  test('quizzes with other settings are compared on the facts that both asked', () => {
    const listed = (day, facts, marks) => quiz(day, marks, { tables: null, facts });
    const { trend, help } = pupilWith(
      listed(2, '7x3,7x4,7x6,7x8,7x9,8x6,9x6,9x8,9x9,6x6', share(0, 10)),
      listed(9, '7x3,7x4,7x6,7x8,7x9,8x6,2x2,2x3', share(8, 8)),
    );
    expect([trend, help]).toMatchObject([
      { direction: 'rising', before: { correct: 0, answered: 6 }, after: { correct: 6, answered: 6 } },
      null,
    ]);
  });

  test('a missed fact stays until it is right, and a slow one for four weeks of play', () => {
    const one = (day, facts, marks) => quiz(day, marks, { tables: null, facts });
    const weak = (...more) => pupilWith(one(2, '7x8', '-'), one(2, '6x9', '~'), ...more).weaknesses.map(writeSkill);
    expect([
      weak(one(20, '2x2', '+')),
      weak(one(200, '3x4', '-')),
      weak(one(9, '8x7', '+'), one(200, '2x2', '+')),
    ]).toEqual([['7 × 8', '6 × 9'], ['3 × 4', '7 × 8'], []]);
  });

  test('the quick reading of old answers agrees with the full one, in every game', () => {
    const { tries } = report(
      ...exampleClass(),
      quiz(2, '+-~-+', { missing: 'mixed', operations: '+ - x /', tables: null }),
      trickOf({ id: 't' }),
    );
    const inFull = tried =>
      answersOf(tried)
        .filter(({ question }) => question)
        .map(({ question, correct }) => ({ id: factId(standardFact(question.fact)), question, correct }));
    expect(tries.map(outcomesOf)).toEqual(tries.map(inFull));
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
});

describe('a Moodle row', () => {
  const row = (lastAt, answers) => ({
    kind: 'moodle',
    id: 'm',
    account: 'Ada',
    activity: 'm',
    title: 'Tables',
    isTitled: true,
    startedAt: '2026-09-07T09:00',
    lastAt,
    mark: 100,
    answers,
  });
  const answers = (count, isRight) =>
    Array.from({ length: count }, (_, i) => [`multiply_7_${2 + (i % 10)}`, isRight ? 7 * (2 + (i % 10)) : 1, isRight]);

  test('of a term is dated by its last access, and judged by its latest answers', () => {
    const rose = pupilWith(row('2026-12-11T14:00', [...answers(60, false), ...answers(100, true)]));
    expect([isoDay(rose.tries[0].day), ...helpAndTrend(rose), rose.weaknesses, rose.correct]).toEqual([
      '2026-12-11',
      null,
      'rising',
      [],
      100,
    ]);
    expect(helpAndTrend(pupilWith(row('2026-12-11T14:00', [...answers(147, true), ...answers(13, false)])))).toEqual([
      'accuracy',
      'falling',
    ]);
  });

  test('of one day is one game', () => {
    expect(pupilWith(row('2026-09-07T09:20', [...answers(60, false), ...answers(40, true)])).recent.share).toBe(0.4);
  });
});

describe('a wrong clock', () => {
  const added = (day, session) => ({ ...playedResult(session, { fromCode: true }), addedAt: day && timeOf(day) });
  const weeks = addedOn => [2, 9, 16, 23, 30].map(day => added(addedOn(day), quiz(day, share(8, 20))));
  const nextYear = quiz(400, share(20, 20));
  const summary = ({ pupils: [ada], misdated }) => [
    ada.recent.share,
    ada.tries.at(-1).day - dayOf(timeOf(0)),
    misdated.map(({ result }) => result.id),
  ];

  test.each([
    ['before them', [added(1, nextYear), ...weeks(day => day)], 30],
    ['with them', [added(31, nextYear), ...weeks(() => 31)], 31],
  ])('does not hide five weeks at 40%% with a result of next year that came %s', (_, results, lastDay) => {
    expect(summary(report(...results))).toEqual([0.4, lastDay, [nextYear.id]]);
  });

  test('in a class of an earlier release is put right when the class opens, and stays so', () => {
    const book = bookOf([added(undefined, nextYear), ...weeks(() => undefined)]);
    const settled = withEntries(book, automaticEntries(book, null, reportOf(book), timeOf(35)));
    expect(summary(reportOf(settled))).toEqual([0.4, 35, [nextYear.id]]);
    expect(automaticEntries(settled, null, reportOf(settled), timeOf(500))).toEqual({ results: [], decisions: [] });
  });

  test.each([day => day, () => undefined])(
    'leaves a result the latest when it came after all the others, case %#',
    addedOn => {
      expect(summary(report(added(37, nextYear), ...weeks(addedOn)))).toEqual([1, 37, [nextYear.id]]);
    },
  );

  test('on the teacher’s device is overruled by “The date is right”', () => {
    const book = bookOf([added(1, nextYear), ...weeks(day => day)]);
    expect(summary(reportOf(withDecisions(book, setDate(reportOf(book).misdated, 'own'))))).toEqual([1, 400, []]);
  });

  test('that is behind is named, and one that was reset counts on the day added', () => {
    const sitting = (player, startedAt) =>
      added(3, { ...quiz(2, '+', { player, id: player, seed: 'class' }), ...(startedAt && { startedAt }) });
    const book = bookOf([
      ...['A', 'B', 'C', 'D'].map(player => sitting(player)),
      sitting('Reset', '1970-01-01T10:00:00.000Z'),
      sitting('Month', '2026-02-02T12:00:00.000Z'),
    ]);
    const { misdated, activities } = reportOf(book);
    expect(misdated.map(({ result, day }) => [result.id, isoDay(day)])).toEqual([
      ['Month', '2026-02-02'],
      ['Reset', '2026-03-03'],
    ]);
    expect(activities.map(({ day }) => isoDay(day))).toEqual(['2026-03-02']);
    const settled = reportOf(withDecisions(book, setDate(misdated, 'added')));
    expect([settled.misdated, isoDay(settled.activities[0].firstDay)]).toEqual([[], '2026-03-02']);
  });

  test('is not suspected of a term’s results that are added at its end', () => {
    expect(report(...weeks(() => 100)).misdated).toEqual([]);
  });
});
