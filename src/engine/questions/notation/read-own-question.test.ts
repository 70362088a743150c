import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerText, questionText, quizGame, quizQuestions, readSettings } from '../..';
import { readPlainQuestion, withoutUnit } from '../own-question';
import { questionAbout } from '../question';
import { wordedQuestion, wordsOf } from '../worded';
import { readOwnQuestion } from './read-own-question';
import { writeList } from '../question-text';

function read(given, lang = 'en') {
  const question = readOwnQuestion({ ask: '', answer: '', unit: '', words: 'How many?', ...given }, lang);
  return question.ok ? [questionText(question.value), answerText(question.value)] : question.error.entry;
}

test.each([
  [{ ask: '4 × 6' }, ['4 × 6 = ?', '24']],
  [{ ask: '4x6', answer: '24' }, ['4 × 6 = ?', '24']],
  [{ ask: '1/5 + 2/5', answer: '0.6' }, ['1/5 + 2/5 = ?', '3/5']],
  [{ ask: '57 ÷ 8', answer: '7r1' }, ['57 ÷ 8 = ? r ?', '7 r 1']],
  [{ ask: '57 ÷ 8 = ? r ?', answer: '7 R 1' }, ['57 ÷ 8 = ? r ?', '7 r 1']],
  [{ ask: 'Legs on a spider?', answer: '8' }, ['“Legs on a spider?”', '8']],
  [
    { ask: '4 x 6', answer: '25' },
    { text: '4 x 6', fault: 'wrong' },
  ],
  [
    { ask: '57 ÷ 8', answer: '7 r 2' },
    { text: '57 ÷ 8 = 7 r 2', fault: 'wrong' },
  ],
  [{ ask: 'Legs on a spider?' }, { text: 'Legs on a spider?', fault: 'unreadable' }],
  [{}, { text: 'How many?', fault: 'missing-answer' }],
  [{ words: 'How many? '.repeat(5) }, { text: `${'How many? '.repeat(4)}…`, fault: 'missing-answer' }],
])('%j is %j', (given, expected) => {
  expect(read(given)).toEqual(expected);
});

test.each([
  ['24', '24'],
  ['+24', '24'],
  ['24 Eggs', '24'],
  ['-5', '−5'],
  ['.70', '0.70'],
  ['1,200', '1200'],
  ['1 200', '1200'],
  ['¾', '3/4'],
  ['1 1/4', '1 1/4'],
  ['7 remainder 1', '7 r 1'],
  ['٢٤', '24'],
])('the answer %j reads as %s', (answer, plain) => {
  expect(read({ answer, unit: 'eggs' })).toEqual(['“How many?”', plain]);
});

test('a comma in an answer follows the language, and a point is always a decimal point', () => {
  expect(['0,5', '0.125'].map(answer => read({ answer }, 'de')[1])).toEqual(['0.5', '0.125']);
});

test.each(['many', '4 + 4', '?', '1/0', '1/1001', '1234567890123', '2.5 r 1', '24 hens', '9'.repeat(300)])(
  'the answer %j is refused with the question’s words',
  answer => expect(read({ answer })).toEqual({ text: 'How many?', fault: 'unreadable-answer' }),
);

test.each([
  [{ ask: '4 × 6' }, true],
  [{ ask: '56/8' }, true],
  [{ answer: '24' }, true],
  [{ answer: '0' }, true],
  [{ ask: '4x6, 5x6' }, false],
  [{ ask: '1/2' }, false],
  [{ ask: '4x6', answer: '25' }, false],
  [{ answer: '007' }, false],
  [{ answer: '0.5' }, false],
  [{}, false],
])('%j can be read without the notation: %s', (given, isPlain) => {
  const own = { ask: '', answer: '', unit: '', words: 'How many?', ...given };
  expect(readPlainQuestion(own)).toEqual(isPlain ? readOwnQuestion(own, 'en') : undefined);
});

test('a unit may be typed on either side', () => {
  expect([withoutUnit('£5', '£'), withoutUnit('5 CM ', 'cm'), withoutUnit('5', '')]).toEqual(['5', '5 ', '5']);
});

test('long words keep their start and their end', () => {
  const words = 'Sam has three bags of marbles, and each bag holds twelve.\n How many has he got left?';
  expect(wordsOf(wordedQuestion(words, '1'))).toBe('Sam has three bags of marble…ve. How many has he got left?');
  expect(wordsOf(wordedQuestion('🥚'.repeat(40), '1'))).toBe(`${'🥚'.repeat(14)}…${'🥚'.repeat(14)}`);
});

test('any words come back from a stored list, between its sums', () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(...',;%@\n"2C “'), fc.string({ unit: 'binary' })),
    size: 'medium',
  });
  const property = fc.property(text, words => {
    const sum = questionAbout({ operator: 'multiply', operands: [7, 8] });
    const questions = [
      sum,
      questionAbout(wordedQuestion(words, '7 r 1')),
      sum,
      questionAbout(wordedQuestion(words, '−1')),
    ];
    const facts = writeList(questions);
    const { value: settings } = readSettings(quizGame.settings, { facts, order: 'listed' });
    expect(settings).toMatchObject({ facts, questions: 4 });
    expect(quizQuestions({ seed: 's', settings })).toEqual(questions);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a bad entry of such a list is named', () => {
  const { error } = readSettings(quizGame.settings, { facts: '@1@One?,@lots@How many?' });
  expect(error.entry).toEqual({ text: '@lots@How many?', line: 2, fault: 'unreadable' });
});
