import { EQUATION_PARTS, iconParts, OWN_QUESTION_PARTS, teachingParts, type PartGroup } from '../../ui/parts';

/** The CSS parts of `<math-question>`. */
export const PART_GROUPS: readonly PartGroup[] = [
  {
    title: '`<math-question>`',
    parts: [
      ['frame', 'All of the question. It has no border or background.'],
      ['error', 'The message about a bad `ask` or `answer`, or a failed download.'],
      ['prompt', 'Your content, and any sum.'],
      ['answer', 'The text field.', ['correct', 'wrong']],
      ['submit', 'The Check button.'],
      ['feedback', 'The mark of the last try, or a hint.', ['correct', 'wrong']],
      [
        'bond-circle',
        'A circle of a bond, drawn in its `color`. The circle of the missing number is filled.',
        ['asked'],
      ],
    ],
  },
  OWN_QUESTION_PARTS,
  iconParts(['tick', 'speaker']),
  EQUATION_PARTS,
  teachingParts(['spare'], ['asked']),
];
