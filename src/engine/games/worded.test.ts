import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerQuiz, begin } from '../../../test/support/records';
import { AWKWARD_WORDS, factsOf, questionOf, WORD_PROBLEMS, wordedQuizOf } from '../../../test/support/worded';
import {
  EMPTY_MEMORY,
  factGrids,
  factOf,
  factsToPractise,
  fluencyOf,
  memorise,
  memoriseAnswer,
  quizGame,
  readResultCode,
  readSession,
  strategyFor,
  tallyOf,
  writeResultCode,
} from '..';
import { TYPED_CODE_PACKING, TYPED_PACKING } from '../definition/typed-packing';
import { questionAbout } from '../questions/question';
import { wordedQuestion } from '../questions/worded';
import { markAnswer } from '../record/sum-attempt';
import { mapOfRecords } from '../reports/fact-map';
import { guessTopic } from '../reports/topic-finder';

const fixture = name => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));
const quiz = wordedQuizOf('Ada', '+-_++-', { lines: AWKWARD_WORDS });
const coded = session => readResultCode(writeResultCode([session])).value[0];
const FOUR_SIXES = { operator: 'multiply', operands: [4, 6] };

describe('packing', () => {
  test('keeps any words, in a row that a code can hold', () => {
    const answers = fc.constantFrom('24', '−1 3/4', '7 r 1', '1'.repeat(24));
    const words = fc.string({ unit: 'binary', size: 'medium' });
    const property = fc.property(words, answers, fc.option(answers), (text, answer, typed) => {
      const attempt = markAnswer(questionAbout(wordedQuestion(text, answer)), typed, 1200);
      const packings = [TYPED_PACKING, TYPED_CODE_PACKING];
      expect(packings.map(({ pack, unpack }) => unpack(pack(attempt)))).toEqual([attempt, attempt]);
      expect(TYPED_CODE_PACKING.pack(attempt).length).toBeLessThanOrEqual(64);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test.each([[[]], [[null, -1, Infinity, NaN]]])('gives a record that is refused for the words %j', numbers => {
    const attempts = [TYPED_PACKING.unpack([13, 0, 0, 0, 900, null, ...numbers])];
    expect(readSession({ ...quiz, attempts }).error.field).toBe('attempts[0].text');
  });
});

describe('a result code', () => {
  test('holds the words of a quiz, of its drill, and of answers that are not in its list', () => {
    const drill = answerQuiz(quizGame.drill(quiz, { id: 'drill', startedAt: quiz.startedAt }, 0)).session;
    const unlisted = { ...quiz, settings: { ...quiz.settings, facts: factsOf([...WORD_PROBLEMS, AWKWARD_WORDS[0]]) } };
    for (const session of [quiz, drill, unlisted]) {
      const { attempts, settings } = coded(session);
      expect([attempts, settings, Object.isFrozen(attempts[0])]).toEqual([session.attempts, session.settings, true]);
    }
  });

  test('tells apart two questions with the same words', () => {
    const lines = ['3', '5'].map(answer => ['How many?', answer, '1']);
    const session = wordedQuizOf('Ada', '+-', { lines });
    expect(coded(session).attempts).toEqual(session.attempts);
  });

  test('has the words only once', () => {
    expect(writeResultCode([wordedQuizOf('Ada', '+-++-')]).length).toBeLessThan(650);
  });

  test('of the sample opens, as does its record', () => {
    const record = fixture('session-v1-worded');
    expect(readSession(record).value).toMatchObject(record);
    expect(readResultCode(fixture('packed-worded').code).value).toMatchObject([record]);
  });
});

describe('a worded question', () => {
  test('is not remembered', () => {
    const memories = [
      quiz.attempts.reduce((memory, attempt) => memoriseAnswer(memory, quiz, attempt, 0), EMPTY_MEMORY),
      quiz.attempts.reduce((memory, attempt) => memorise(memory, factOf(quiz.game, attempt), attempt, 0), EMPTY_MEMORY),
    ];
    const memory = { ...EMPTY_MEMORY, facts: { multiply_4_6: [1, 0] }, pace: { multiply: 3000 } };
    expect(memories).toEqual([memory, memory]);
  });

  test('is asked as it was written in adaptive play', () => {
    let state = begin(quizGame, { facts: factsOf(AWKWARD_WORDS), adaptive: true, questions: 60 });
    while (state.phase !== 'over') state = answerQuiz(state, state.answered % 3 > 0);
    const asked = new Set(state.session.attempts.map(({ text }) => text));
    expect(asked).toEqual(new Set(AWKWARD_WORDS.map(line => questionOf(line).fact.text)));
  });

  test('is never slow', () => {
    const { facts } = tallyOf([wordedQuizOf('Ada', '++++', { lines: AWKWARD_WORDS, ms: 600_000 })]);
    expect([...facts.values()].map(fluencyOf)).toEqual(['fluent', 'fluent', 'fluent', 'slow']);
  });

  test('has no cell, and is not named for practice', () => {
    const missed = [wordedQuizOf('Ada', '------', { lines: AWKWARD_WORDS })];
    const tally = tallyOf(missed);
    expect(factsToPractise(tally).map(({ fact }) => fact)).toEqual([FOUR_SIXES]);
    for (const grids of [factGrids(tally, missed), mapOfRecords(missed).grids])
      expect(grids.map(({ operator }) => operator)).toEqual(['multiply']);
  });

  test.each(['How many?', '3/4 of 24 = ?', 'count 5', '1. 0.3 + 0.4', ''])('has no topic and no steps: %j', words => {
    const question = questionAbout(wordedQuestion(words, '18'));
    expect([guessTopic(question), strategyFor(question).steps]).toEqual([undefined, [question]]);
  });
});
