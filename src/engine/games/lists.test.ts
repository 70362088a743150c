// A teacher's own list, from the settings to the record and its codes.
import { describe, expect, test } from 'vitest';
import { EXAMPLE_LIST, EXAMPLES } from '../../../test/support/equations';
import { begin, toQuestion } from '../../../test/support/records';
import {
  answerText,
  ELEMENT_SETTINGS,
  EMPTY_MEMORY,
  factGrids,
  factOf,
  memorise,
  questionText,
  quizGame,
  quizQuestions,
  raceGame,
  readMemory,
  readResultCode,
  readSession,
  readSettings,
  tallyOf,
  writeResultCode,
} from '..';
import { range } from '../core/numbers';
import { TYPED_PACKING } from '../definition/typed-packing';
import { typedQuestion } from '../questions/question';
import { readStoredSession } from '../reports/stored-session';
import { FACT_LIST } from '../settings/list-reader';
import { plainQuizGame } from './quiz/moves';

const asked = raw => quizQuestions(begin(quizGame, raw).session).map(questionText);
const textOf = flat => questionText(typedQuestion(flat));
const PLAIN = EXAMPLES.map(([, plain]) => plain);

const FAMILIES = range(2, 7).flatMap(n => [`${n} × 8`, `8 × ${n}`, `${8 * n} ÷ 8`, `${8 * n} ÷ ${n}`]);

/** Plays a game to its end. `answer` gives what to type for a question's text and its right answer, or null to pass. */
function played(game, from, answer = (_, right) => right) {
  let state = from;
  while (state.phase !== 'over') {
    if (game === raceGame) state = toQuestion(state);
    const question = state.question ?? typedQuestion(state.drawn.problem);
    const given = answer(questionText(question), answerText(question), state.answered);
    const next = game.move(state, given === null ? { type: 'pass' } : { type: 'answer', given }, state.at + 1500);
    expect(next).not.toBe(state);
    state = next;
  }
  return state.session;
}

const quiz = (raw, answer) => played(quizGame, begin(quizGame, { order: 'listed', ...raw }), answer);

/** Right, wrong and blank answers in turn. */
const mixed = (_, right, turn) => [right, right.includes('r') ? '6 r 9' : '99', null][turn % 3];

describe('every line is asked', () => {
  test.each(['a', 'b', 'c'])('when facts come both ways round, with the seed %s', seed => {
    const wanted = FAMILIES.map(line => `${line} = ?`).sort();
    expect(asked({ facts: FAMILIES, questions: 24, seed }).sort()).toEqual(wanted);
  });

  test('when one fact has its gap in several places, whatever `missing` says', () => {
    const facts = ['3 + ? = 10', '? + 7 = 10', '3/4 = ?/12'];
    expect(asked({ facts, questions: 3, missing: 'mixed' }).sort()).toEqual([...facts].sort());
  });

  test('once and in order with `order="listed"`, whatever the seed, the length or `adaptive`', () => {
    for (const more of [{}, { seed: 'other' }, { questions: 200 }, { adaptive: true }, { preset: 'tables-check' }]) {
      expect(asked({ facts: EXAMPLE_LIST, order: 'listed', ...more })).toEqual(PLAIN);
    }
    expect(quiz({ facts: EXAMPLE_LIST, adaptive: true }).attempts.map(textOf)).toEqual(PLAIN);
    expect(asked({ facts: EXAMPLE_LIST, order: 'listed', questions: 2 })).toEqual(PLAIN.slice(0, 2));
    const [one, other] = ['a', 'b'].map(seed => asked({ facts: FAMILIES, order: 'listed', missing: 'mixed', seed }));
    expect(one).toEqual(other);
  });

  test('twice when it is there twice, but only in the teacher’s order', () => {
    expect(asked({ facts: '5+5, 9+6, 5+5', order: 'listed' })).toEqual(['5 + 5 = ?', '9 + 6 = ?', '5 + 5 = ?']);
    expect(begin(quizGame, { facts: '5+5, 9+6, 5+5' }).session.settings.facts).toBe('5+5,9+6');
  });

  test('and `order` does nothing without a list', () => {
    expect(asked({ order: 'listed' })).toEqual(asked({}));
  });

  test('in a race without repeats', () => {
    const session = played(
      raceGame,
      begin(raceGame, { facts: EXAMPLE_LIST, noRepeats: true, target: 24, roundSeconds: 'off' }),
    );
    expect(session.attempts.map(textOf).sort()).toEqual([...PLAIN].sort());
  });

  test.each([quizGame, raceGame])('and drilled when it was missed, in $name', game => {
    const facts = ['3 + ? = 10', '? + 7 = 10', '7 × 8 = ?', '8 × 7 = ?', '1/5 + 2/5 = ?'];
    const state = begin(game, { facts, questions: 10, target: 5, noRepeats: true, roundSeconds: 'off' });
    const session = played(game, state, (_, right, turn) => (turn < 5 ? 0 : right));
    const drill = game.drill(session, { id: 'drill', startedAt: session.startedAt }, 0);
    expect(readSession(drill.session).value).toEqual(drill.session);
    expect(played(game, drill).attempts.map(textOf).sort()).toEqual([...facts].sort());
  });
});

describe('an answer to an equation', () => {
  test('is recorded with its question, and with what was typed', () => {
    const typed = ['6/10', '7 r 2', null, 0.7];
    const { attempts } = quiz({ facts: '1/5+2/5, 57/8=? r ?, 3-4, 0.3+0.4' }, (_, __, turn) => typed[turn]);
    const common = { operator: 'equation', operands: [], ms: 1500 };
    expect(attempts).toEqual([
      { ...common, text: '1/5 + 2/5 = ?', answer: '3/5', expected: 0.6, given: 0.6, typed: '6/10', correct: true },
      { ...common, text: '57 ÷ 8 = ? r ?', answer: '7 r 1', expected: 7, given: 7, typed: '7 r 2', correct: false },
      { ...common, text: '3 − 4 = ?', answer: '−1', expected: -1, given: -2, blank: true, correct: false },
      { ...common, text: '0.3 + 0.4 = ?', answer: '0.7', expected: 0.7, given: 0.7, typed: '0.7', correct: true },
    ]);
  });

  test.each([
    ['0.3+0.4', [NaN, 1e21, '', 'abc', '1/0', null]],
    ['7x8', [5.5, '112/2', '56 r 0', 2 ** 53]],
  ])('to %s is ignored when it is none of its kind', (facts, answers) => {
    const state = begin(quizGame, { facts });
    for (const given of answers) expect(quizGame.move(state, { type: 'answer', given }, 1)).toBe(state);
  });

  test('counts when time runs out', () => {
    const state = quizGame.move(begin(quizGame, { facts: '3-8', questionSeconds: 5 }), { type: 'tick' }, 3000);
    expect(quizGame.move(state, { type: 'tick', typed: '−5' }, 8000).correct).toBe(1);
  });

  test.each([quizGame, raceGame])('ends a lesson of $name only when it is right', game => {
    const start = begin(game, { facts: '3/4+1/2', teach: true, roundSeconds: 'off' });
    const after = given =>
      game.move(game.move(start, { type: 'pass' }, 1), { type: 'answer', given }, 2).lesson?.answer;
    expect(['11/4', 'x', '1 1/4'].map(after)).toEqual(['5/4', '5/4', undefined]);
  });
});

describe('a record with equations', () => {
  const session = quiz({ facts: EXAMPLE_LIST, questions: 20 }, mixed);
  const race = played(raceGame, begin(raceGame, { facts: EXAMPLE_LIST, target: 9, roundSeconds: 'off' }), mixed);

  test.each([session, race])('of $game survives JSON, packing and a result code', record => {
    expect(readSession(JSON.stringify(record)).value).toEqual(record);
    expect(record.attempts.map(TYPED_PACKING.pack).map(TYPED_PACKING.unpack)).toEqual(record.attempts);
    const [{ attempts, settings }] = readResultCode(writeResultCode([record])).value;
    expect([attempts, settings]).toEqual([record.attempts, record.settings]);
  });

  test('resumes on its next question', () => {
    const saved = { ...session, outcome: 'playing', attempts: session.attempts.slice(0, 13), position: { index: 13 } };
    expect(questionText(quizGame.restore(readSession(saved).value, 0).question)).toBe(PLAIN[13]);
  });

  test.each([
    [0, { correct: false }, 'correct'],
    [1, { correct: true }, 'correct'],
    [0, { given: 35 }, 'given'],
    [0, { expected: 35 }, 'expected'],
    [0, { typed: 34 }, 'typed'],
    [2, { typed: '1' }, 'typed'],
    [0, { answer: 'x' }, 'answer'],
    [0, { text: null }, 'text'],
    [0, { operands: null }, 'operands'],
  ])('is refused when attempt %d has %j', (place, change, field) => {
    const attempts = [{ ...session.attempts[place], ...change }];
    expect(readSession({ ...session, attempts }).error).toEqual({ code: 'field', field: `attempts[0].${field}` });
  });

  test('is refused when a packed row is cut short', () => {
    const attempts = [TYPED_PACKING.unpack(TYPED_PACKING.pack(session.attempts[0]).slice(0, 7))];
    expect(readSession({ ...session, attempts }).error.field).toBe('attempts[0].answer');
  });

  test('with a list that cannot be played is refused for play, and still opens for storing', () => {
    const damaged = { ...session, settings: { ...session.settings, facts: '5:0' } };
    expect(readSession(damaged).error.entry.fault).toBe('zero-divisor');
    expect(readSettings(ELEMENT_SETTINGS['math-quiz'], damaged.settings).ok).toBe(false);
    expect([readStoredSession(damaged).ok, readStoredSession({}).ok]).toEqual([true, false]);
  });

  test('lists its equations after the grids, two to a row when they are short', () => {
    const rows = record =>
      factGrids(tallyOf([record]), [record])
        .at(-1)
        .cells.map(row => row.length);
    expect(rows(quiz({ facts: '7x8, 3-8, 0.5+1, 7^2' }))).toEqual([2, 1]);
    expect(rows(quiz({ facts: '3-8, 4698 to the nearest 100' }))).toEqual([1, 1]);
  });
});

describe('adaptive play', () => {
  const HARD = '1/5 + 2/5 = ?';
  const missHard = (text, right) => (text === HARD ? '3/10' : right);
  const settings = { facts: EXAMPLE_LIST, adaptive: true, questions: 60 };
  const session = played(quizGame, begin(quizGame, settings), missHard);

  test('asks only the lines of the list, and a missed equation most', () => {
    const texts = session.attempts.map(textOf);
    const count = wanted => texts.filter(text => text === wanted).length;
    expect(PLAIN).toEqual(expect.arrayContaining([...new Set(texts)]));
    expect(count(HARD)).toBe(Math.max(...PLAIN.map(count)));
    expect(readSession(session).value).toEqual(session);
  });

  test('opens with an equation that the memory says was missed', () => {
    const now = Date.parse(session.startedAt);
    const saved = session.attempts.reduce(
      (all, each) => memorise(all, factOf('math-quiz', each), each, now),
      EMPTY_MEMORY,
    );
    const memory = readMemory(JSON.stringify(saved)).value;
    expect(memory).toEqual(saved);
    expect(questionText(quizGame.start({ ...session, seed: 'next', memory }, 0).question)).toBe(HARD);
  });
});

test('without the notation, a list of two-number facts plays just the same', () => {
  const light = plainQuizGame(FACT_LIST);
  for (const facts of ['7x8, 8 × 7;56 ÷ 8\n9 − 6 0+0,', null])
    expect(begin(light, { facts })).toEqual(begin(quizGame, { facts }));
  expect(readSettings(light.settings, { facts: Array(101).fill('1+1') }).ok).toBe(false);
});
