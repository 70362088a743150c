import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AWKWARD_WORDS, questionOf, WORD_PROBLEMS } from '../../../test/support/worded';
import { interactionId } from './interaction-id';
import { questionFromId } from './notation/question-from-id';
import { questionAbout } from './question';
import { wordedQuestion } from './worded';

const idOf = (words, answer) => interactionId(questionAbout(wordedQuestion(words, answer)));

test('an id reads as its words, and ends in the answer', () => {
  expect(WORD_PROBLEMS.map(([words, answer]) => idOf(words, answer))).toEqual([
    'words_A_box_holds_6_eggs__How_many_are_in_4_boxes__4wtKBp7P_24',
    'words_Sam_shares_57_cards_among_8_friends__How_many_each__9cisDkSd_7r1',
    'words_It_is_3__C_and_gets_8_degrees_colder__What_is_it_now__2CR69tluEIYh_n5',
    'words_Mia_eats_1_5_of_a_cake__and_Leo_2_5__How_much_is_gone__2kV5635Q7yTh94cp9cisEZbj_3o5',
    'words_A_pen_costs__0_35__What_do_two_cost__in_pounds__3Id13qhC4fqI9ciqCeGV_0p7',
  ]);
});

test('the sample ids name their questions', () => {
  const { interactionIds } = JSON.parse(readFileSync('test/fixtures/packed-worded.json', 'utf8'));
  expect(interactionIds.map(questionFromId)).toEqual(AWKWARD_WORDS.map(questionOf));
});

test('any words and any answer come back from an id', () => {
  const words = fc.oneof(...['binary', 'grapheme', 'grapheme-ascii'].map(unit => fc.string({ unit, size: 'medium' })));
  const answers = fc.constantFrom('0', '−0.25', '−1 3/4', '7 r 1', '123456789012');
  const property = fc.property(words, answers, (text, answer) => {
    const id = idOf(text, answer);
    expect([/^\w+$/.test(id), questionFromId(id)]).toEqual([true, questionAbout(wordedQuestion(text, answer))]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the longest words of another script, with the longest answer, fit SCORM 1.2', () => {
  expect(idOf('卵'.repeat(58), '−123456 123/997')).toHaveLength(255);
});

test.each(['words_How_many__', 'words_How_many__x', 'words_How_many_4wt_24', 'words_How_many_zzzz_24', 'words_24'])(
  '%s names no question',
  id => expect(questionFromId(id)).toBeNull(),
);
