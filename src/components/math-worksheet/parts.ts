import { FRAME_PARTS, type PartGroup } from '../../ui/parts';

/** The CSS parts of `<math-worksheet>`. */
export const PART_GROUPS: readonly PartGroup[] = [
  FRAME_PARTS,
  {
    title: '`<math-worksheet>`',
    parts: [
      ['page', 'A page of questions, or all the keys.', ['keys']],
      ['page-heading', 'Its title.'],
      ['page-note', 'Its version and number.'],
      ['blank', 'A label and its line.', ['name-blank', 'date-blank', 'score-blank']],
      ['blank-line', 'That line.'],
      ['qr', 'The QR code.'],
      ['question', 'One question.'],
      ['question-number', 'Its number.'],
      ['counters', 'Its ten-frames, where it is one to count.'],
      ['gap', 'An answer box.'],
      ['answer-key', 'One key.'],
      ['key-heading', 'Its title.'],
      ['key-answer', 'One answer.'],
    ],
  },
];
