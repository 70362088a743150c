import {
  answerParts,
  CHOICE_PARTS,
  EQUATION_PARTS,
  FRAME_PARTS,
  GAME_PARTS,
  OWN_QUESTION_PARTS,
  PRACTICE_PARTS,
  SHOW_ME_PARTS,
  teachingParts,
  TIMED_PARTS,
  URGENCY,
  type PartGroup,
} from '../../ui/parts';

/** The CSS parts of `<math-quiz>`. */
export const PART_GROUPS: readonly PartGroup[] = [
  FRAME_PARTS,
  GAME_PARTS,
  PRACTICE_PARTS,
  answerParts(URGENCY),
  CHOICE_PARTS,
  EQUATION_PARTS,
  OWN_QUESTION_PARTS,
  teachingParts(['spare'], ['asked']),
  SHOW_ME_PARTS,
  TIMED_PARTS,
  {
    title: '`<math-quiz>`',
    parts: [
      ['sign', 'One of the four signs on the welcome screen.'],
      ['note', 'A line about the rules on the welcome screen, or about the questions that were not reached.'],
      [
        'bond-circle',
        'A circle of a bond, drawn in its `color`. The circle of the missing number is filled.',
        ['asked'],
      ],
      ['review', 'The table of every question and its answer, after a quiz.'],
      ['review-cell', 'A heading or cell of that table.'],
      ['given', 'The answer that was given, with its mark.', ['correct', 'wrong']],
    ],
  },
];
