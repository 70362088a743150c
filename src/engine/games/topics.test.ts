import { describe, expect, test } from 'vitest';
import { begin, recordOf } from '../../../test/support/records';
import { answering, askedIn, openQuestion } from '../../../test/support/topic-play';
import { questionText, quizGame, quizQuestions, raceGame, readResultCode, readSession, writeResultCode } from '..';
import { interactionId } from '../questions/interaction-id';
import { questionFromId } from '../questions/notation/question-from-id';
import { readQuestion } from '../questions/notation/read-question';
import { slowMs } from '../questions/slow';
import { FACT_LIST } from '../settings/list-reader';
import { plainQuizGame } from './quiz/moves';
import { withTopics } from './topics';
import { readSheets } from './worksheet';

const ALL_YEARS = 'year-1 year-2 year-3 year-4 year-5 year-6';
const planned = raw => quizQuestions(begin(quizGame, raw).session).map(questionText);

describe.each([
  ['a quiz', quizGame, { questions: 80 }],
  ['a race', raceGame, { roundSeconds: 'off', target: 80 }],
])('%s of every topic', (_, game, rules) => {
  const start = more => begin(game, { topics: ALL_YEARS, ...rules, ...more });

  test('asks what the seed gives, marks it, and is read back from JSON and from a result code', () => {
    const { session } = answering(start(), 80);
    expect(askedIn(session)).toEqual(planned({ topics: ALL_YEARS, questions: 80 }));
    expect(session.attempts.filter(({ correct }) => !correct)).toEqual([]);
    expect(readSession(JSON.stringify(session)).value).toEqual(session);
    const [coded] = readResultCode(writeResultCode([session])).value;
    expect([coded.settings, askedIn(coded)]).toEqual([session.settings, askedIn(session)]);
  });

  test.each([false, true])('resumes on its open question without its answers (adaptive: %s)', adaptive => {
    const state = answering(start({ adaptive }), 9);
    const stored = { ...state.session, attempts: [], earlier: { answered: 9, correct: 9 } };
    expect(openQuestion(game.restore(readSession(JSON.stringify(stored)).value, 0))).toEqual(openQuestion(state));
  });

  test('drills its misses in their own form', () => {
    const { session } = answering(start({ topics: 'bonds-100 remainders' }), 4, () => false);
    const drill = answering(game.drill(session, { id: 'drill', startedAt: session.startedAt }, 0), 4).session;
    expect([askedIn(drill), drill.outcome]).toEqual([askedIn(session), 'finished']);
    expect(game.drill(answering(start(), 2).session, {}, 0)).toBe(null);
  });

  test('gives way to a teacher’s own list', () => {
    expect(askedIn(answering(start({ facts: '7x8' }), 2).session)).toEqual(['7 × 8 = ?', '7 × 8 = ?']);
  });
});

test.each([{}, { adaptive: true }])('a topic keeps its form whatever else is set, with %j', more => {
  const others = { missing: 'operand', tables: 3, sums: 10, preset: 'tables-check', ...more };
  const asked = askedIn(answering(begin(quizGame, { topics: 'bonds-20 times-7', ...others }), 25).session);
  expect(asked.filter(text => !/^\d+ \+ \? = 20$|^(7 × \d+|\d+ × 7) = \?$/.test(text))).toEqual([]);
});

test('a race repeats nothing from round to round, and does not carry a question over', () => {
  const { session } = answering(begin(raceGame, { topics: 'doubles-50', roundSeconds: 5 }), 30, () => true, 2000);
  const order = planned({ topics: 'doubles-50', questions: 30 });
  expect(askedIn(session)).toEqual(order.filter((_, i) => i % 3 < 2));
});

test('a worksheet has the quiz’s questions, and refuses an unknown topic', () => {
  const [sheet] = readSheets({ topics: 'year-3' }, 'week-3').value;
  expect(sheet.questions.map(questionText)).toEqual(planned({ topics: 'year-3' }));
  expect(readSheets({ topics: 'year-7' }, '').error.entry.fault).toBe('unknown-topic');
});

test('an element adds topics to its plain game, and a record with an unknown one is refused', () => {
  const { question } = begin(withTopics(plainQuizGame(FACT_LIST)), { topics: 'doubles-10' });
  expect(questionText(question)).toMatch(/^double/);
  const session = recordOf(quizGame, {}, '+');
  expect(readSession({ ...session, settings: { topics: ['calculus'] } }).error.setting).toBe('topics');
});

describe('a picture to count', () => {
  test('has a name in an LMS, and more time for more counters', () => {
    const question = readQuestion('Count 14').value;
    expect([questionText(question), interactionId(question)]).toEqual(['count 14 = ?', 'equation_count_14_equals_gap']);
    expect(questionFromId(interactionId(question))).toEqual(question);
    expect(slowMs(question.fact, {})).toBeCloseTo(14_400);
  });

  test.each(['count 0', 'count 21', 'count 2.5', 'count ? = 4', 'count 3 + 4', '1 + count 3'])('cannot be %s', text => {
    expect(readQuestion(text).error.entry.fault).toBe('unreadable');
  });
});
