import {
  answerParts,
  EQUATION_PARTS,
  PLAY_FRAME_PARTS,
  CHARACTER_PARTS,
  CHEER_PARTS,
  GAME_ICONS,
  GAME_PARTS,
  iconParts,
  TIMED_ICONS,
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
  PLAY_FRAME_PARTS,
  GAME_PARTS,
  iconParts([...GAME_ICONS, ...TIMED_ICONS]),
  CHARACTER_PARTS,
  CHEER_PARTS,
  PRACTICE_PARTS,
  answerParts(URGENCY),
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
