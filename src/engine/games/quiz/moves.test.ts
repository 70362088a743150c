import { describe, expect, test } from 'vitest';
import { answerQuiz, begin, recordOf, toQuizQuestion } from '../../../../test/support/records';
import { quizPlayed } from '../../../../test/support/sample-games';
import {
  answerTo,
  EMPTY_MEMORY,
  factId,
  memorise,
  quizGame,
  readMemory,
  readResultCode,
  readSession,
  tallyOf,
  writeResultCode,
} from '../..';
import { factIdOf } from '../../questions/fact-set';
import { hidesMarks } from '../../record/shown-sessions';
import { factGrids } from '../../reports/topic-layout';
import { resultOf } from '../../reports/marks';
import { lmsRulesFor } from '../marking';
import { summaryFor } from '../summaries';
import { quizSnapshot } from './moves';

const [lms, summarise] = [lmsRulesFor('math-quiz'), summaryFor('math-quiz')];
const CHECK = { preset: 'tables-check' };
const move = (state, type, now, more) => quizGame.move(state, { type, ...more }, now);
/** A timed quiz at its first question, which opens at 3000. */
const timed = raw => toQuizQuestion(begin(quizGame, { questionSeconds: 6, ...raw }));
const reopened = session => quizGame.restore(readSession(JSON.stringify(session)).value, 0);

test('an untimed quiz asks each question once and at once, and is marked out of its questions', () => {
  let state = begin(quizGame, { questions: 4 });
  for (const right of [true, false, true]) {
    expect([state.phase, state.until]).toEqual(['question', null]);
    state = answerQuiz(state, right);
  }
  const [ended, finished] = [move(state, 'end', state.at), answerQuiz(state)];
  expect([ended, finished].map(({ phase, session }) => [phase, session.outcome, resultOf(session).mark])).toEqual([
    ['over', 'ended', 50],
    ['over', 'finished', 75],
  ]);
  expect(resultOf(ended.session).complete).toBe(false);
  expect(summarise([ended.session], tallyOf([ended.session])).slice(0, 3)).toEqual([
    { text: 'score', values: { correct: 2, answered: 4 } },
    { text: 'lineUnanswered', values: { n: 1 } },
    { text: 'lineAccuracy', share: 2 / 3 },
  ]);
});

test('a move that makes no sense gives back the same state', () => {
  const open = timed();
  const paused = move(open, 'pause', 4000);
  const over = move(open, 'end', 4000);
  const idle = [
    [open, 'tick'],
    [open, 'resume'],
    [open, 'stray-key'],
    [open, 'answer', { given: 1.5 }],
    [paused, 'pause'],
    [paused, 'answer', { given: 1 }],
    ...['answer', 'pause', 'resume', 'end', 'tick'].map(type => [over, type, { given: 1 }]),
  ];
  for (const [state, type, more] of idle) expect(move(state, type, 5000, more), type).toBe(state);
});

describe('when time runs out', () => {
  const open = timed({ missing: 'operand' });
  const right = answerTo(open.question);

  test.each([
    ['the right number', right, { given: right, correct: true }],
    ['a wrong one', right + 1, { given: right + 1, correct: false }],
    ['nothing', null, { given: -1, correct: false, blank: true }],
  ])('%s is the answer, however late the timer fires', (_, typed, marked) => {
    const { phase, session } = move(open, 'tick', 9700, { typed });
    const { fact, asked } = open.question;
    expect([phase, session.attempts]).toEqual(['times-up', [{ ...fact, asked, expected: right, ms: 6000, ...marked }]]);
    expect(lms.interactionId(session.attempts[0])).toBe(`${factId(fact)}_${asked}`);
  });

  test('an answer that beats a late timer counts', () => {
    expect(move(open, 'answer', 9200, { given: right })).toMatchObject({ phase: 'times-up', correct: 1 });
  });

  test('the next question waits until the keys have stopped, and then has its whole time', () => {
    const closed = move(open, 'tick', 9000);
    expect([closed.until, move(closed, 'answer', 9100, { given: 1 })]).toEqual([10_500, closed]);
    const typing = move(closed, 'stray-key', 10_400);
    expect(move(typing, 'tick', 11_800)).toBe(typing);
    expect(move(typing, 'tick', 12_000)).toMatchObject({ phase: 'question', until: 18_000, answered: 1 });
  });

  test('on the last question the record is finished at once, and the result waits', () => {
    const closed = move(timed({ questions: 1 }), 'tick', 9000);
    expect([closed.phase, closed.session.outcome]).toEqual(['times-up', 'finished']);
    expect(['answer', 'tick', 'pause'].map(type => move(closed, type, 10_500, { given: 1 }).phase)).toEqual([
      'times-up',
      'over',
      'over',
    ]);
  });

  test.each([
    [1.5, 12_000],
    [2, 15_000],
    ['off', null],
  ])('extra time of %s makes that %s', (timeFactor, until) => {
    expect(timed({ timeFactor }).until).toBe(until);
  });
});

test.each([
  [1000, 5000],
  [5900, 2000],
  [9000, 2000],
])('paused after %i ms, the question comes back with %i ms', (after, left) => {
  const open = timed();
  const paused = move(open, 'pause', 3000 + after);
  for (const state of [paused, reopened(paused.session), reopened(quizSnapshot(open, 3000 + after))]) {
    const back = toQuizQuestion(state);
    expect([back.question, back.until - back.at]).toEqual([open.question, left]);
  }
  expect([paused.session.pauses, quizSnapshot(paused, 99_999)]).toEqual([1, paused.session]);
});

test('a record with no count of pauses starts one', () => {
  const { pauses, ...session } = timed().session;
  const state = toQuizQuestion(reopened(session));
  expect(move(state, 'pause', state.at).session.pauses).toBe(1);
});

describe('the tables check', () => {
  test('has three warm-up questions that change no record, then 25 with three seconds between', () => {
    let state = begin(quizGame, CHECK);
    const { session } = state;
    const seen = [];
    for (let now = 0; state.phase !== 'over';) {
      seen.push(`${state.phase} ${state.until && state.until - now}`);
      if (state.warmUp) expect(state.session).toBe(session);
      now = state.phase === 'question' ? now + 1000 : (state.until ?? now);
      const type = { question: 'answer', ready: 'resume' }[state.phase] ?? 'tick';
      state = move(state, type, now, { given: answerTo(state.question) });
    }
    const run = count => ['countdown 3000', Array(count).fill('question 6000').join(',gap 3000,')];
    expect(seen.join()).toBe([...run(3), 'ready null', ...run(25)].join());
    expect([state.correct, state.session.activeMs, resultOf(state.session).mark]).toEqual([25, 25_000, 100]);
  });

  test('a pause after the warm-up does not skip Start, and only an unbegun record warms up again', () => {
    let state = begin(quizGame, CHECK);
    while (state.warmUp.length > 0) state = move(state, 'tick', state.until);
    const ready = move(move(state, 'pause', 0), 'resume', 0);
    expect([state.phase, ready.phase, move(ready, 'pause', 0)]).toEqual(['times-up', 'ready', ready]);
    expect([state, answerQuiz(state)].map(({ session }) => reopened(session).warmUp?.length)).toEqual([3, undefined]);
  });

  test('hides its marks until it is over, and is saved in its gaps', () => {
    const open = toQuizQuestion(begin(quizGame, CHECK));
    const sessions = [
      answerQuiz(open).session,
      move(open, 'pause', open.at + 9).session,
      quizPlayed(CHECK),
      timed().session,
    ];
    expect(sessions.map(hidesMarks)).toEqual([true, true, false, false]);
    expect(sessions.map(lms.isBreak)).toEqual([true, false, true, false]);
  });

  test.each([
    CHECK,
    { ...CHECK, questions: 20, questionSeconds: 'off', feedback: 'each' },
    { factors: '0', facts: '7x8, 9+6' },
  ])('a result code of %j keeps its rules and its mark', raw => {
    const session = quizPlayed(raw);
    const [read] = readResultCode(writeResultCode([session])).value;
    expect([read.settings, resultOf(read).mark]).toEqual([session.settings, resultOf(session).mark]);
  });
});

test.each([{}, { adaptive: true, missing: 'mixed' }, CHECK])(
  'a record of %j resumes at any question, without its attempts too',
  raw => {
    for (
      let state = answerQuiz(begin(quizGame, raw), false);
      state.session.outcome === 'playing';
      state = answerQuiz(state, state.answered % 3 > 0)
    ) {
      const { session, answered, correct, question } = state;
      expect(reopened(session).question).toEqual(question);
      expect(reopened({ ...session, attempts: [], earlier: { answered, correct } })).toMatchObject({
        question,
        correct,
      });
    }
  },
);

test('a record may leave out its position, and may not name a number that no question asks', () => {
  const session = recordOf(quizGame, {}, '+++', { end: false });
  expect(reopened({ ...session, position: {}, earlier: { answered: 2, correct: 1 } }).session.position.index).toBe(5);
  const attempts = [{ ...session.attempts[0], asked: 'third' }];
  expect(readSession({ ...session, attempts }).error).toEqual({ code: 'field', field: 'attempts[0].asked' });
});

test('a drill asks each missed question as it was, untimed and marked at once, until it is right', () => {
  const parent = recordOf(quizGame, { ...CHECK, missing: 'mixed' }, '+-----+');
  const name = { id: 'drill', startedAt: parent.startedAt };
  let state = quizGame.drill(parent, name, 0);
  expect(state).toMatchObject({
    phase: 'question',
    until: null,
    session: { practiceOf: parent.id, settings: { feedback: 'each' } },
  });
  for (const mark of '-+++++') state = answerQuiz(reopened(state.session), mark === '+');
  const asked = ({ attempts }) => attempts.map(attempt => lms.interactionId(attempt));
  const missed = asked(parent).slice(1, 6);
  expect([asked(state.session), reopened(state.session).phase]).toEqual([[...missed, missed[0]], 'over']);
  expect(quizGame.drill(recordOf(quizGame, {}, '++'), name, 0)).toBeNull();
});

describe('adaptive play', () => {
  test('brings a missed fact back before the others have all come', () => {
    const ids = recordOf(quizGame, { adaptive: true, tables: '1-12', questions: 25 }, '-'.padEnd(25, '+')).attempts.map(
      factIdOf,
    );
    expect(ids.slice(1)).toContain(ids[0]);
  });

  test.each([{ facts: '7x8' }, { tables: '3-5', factors: '0' }])('has a question even in %j', raw => {
    expect(quizPlayed({ ...raw, adaptive: true }).attempts).toHaveLength(20);
  });

  test('opens on a remembered miss, the largest too, and with a full memory meets new facts', () => {
    const { session } = begin(quizGame, { adaptive: true, tables: '99', factors: '800-999', operations: '÷' });
    const now = Date.parse(session.startedAt) - 864e5;
    const firstAfter = (answers, correct) => {
      const facts = answers.map(answer => ({ operator: 'divide', operands: [99 * answer, 99] }));
      const memory = facts.reduce((all, fact) => memorise(all, fact, { correct, ms: 1 }, now), EMPTY_MEMORY);
      return answerTo(quizGame.start({ ...session, memory: readMemory(memory).value }, 0).question);
    };
    expect(firstAfter([999], false)).toBe(999);
    expect(
      firstAfter(
        Array.from({ length: 100 }, (_, i) => 900 + i),
        true,
      ),
    ).toBeLessThan(900);
  });
});

test('the grid shows the whole table that was set, unless a list replaced it', () => {
  const rowsOf = raw => {
    const session = recordOf(quizGame, { tables: '7', ...raw }, '+');
    return factGrids(tallyOf([session]), [session])[0].axes.rows;
  };
  expect([rowsOf(), rowsOf({ facts: '7x8' })]).toEqual([[7], [7, 8]]);
});
