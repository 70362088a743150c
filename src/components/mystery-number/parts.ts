import { answerParts, FRAME_PARTS, GAME_PARTS, type PartGroup } from '../../ui/parts';

/** The CSS parts of `<mystery-number>`. */
export const PART_GROUPS: readonly PartGroup[] = [
  FRAME_PARTS,
  GAME_PARTS,
  answerParts(),
  {
    title: '`<mystery-number>`',
    parts: [
      ['card', 'The card that holds the message.'],
      ['choice', 'An Easy, Medium or Hard button.'],
      ['step-count', 'The line "Step 2 of 5".'],
      ['next', 'The Next button.'],
      ['back', 'The Back button.'],
      ['cancel', 'The Cancel button.'],
      ['steps', 'The list of steps shown after an impossible result.'],
      ['step', 'One step in that list.'],
      ['reveal', 'The sentence that names the number.'],
      ['working', 'The list of steps undone.'],
      ['undone', 'One line of the working.'],
      ['algebra', 'The algebra in a line of the working, on `hard`.'],
    ],
  },
];
