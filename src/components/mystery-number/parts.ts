import {
  answerParts,
  PLAY_FRAME_PARTS,
  CHARACTER_PARTS,
  GAME_ICONS,
  GAME_PARTS,
  iconParts,
  type PartGroup,
} from '../../ui/parts';

/** The CSS parts of `<mystery-number>`. */
export const PART_GROUPS: readonly PartGroup[] = [
  PLAY_FRAME_PARTS,
  GAME_PARTS,
  iconParts([...GAME_ICONS, 'forward', 'backspace']),
  CHARACTER_PARTS,
  answerParts(),
  {
    title: '`<mystery-number>`',
    parts: [
      ['card', 'The card that holds the message. After the game, each holds a revealed number.'],
      ['choice', 'An Easy, Medium or Hard button.'],
      ['step-count', 'The line "Step 2 of 5".'],
      ['next', 'The Next button.'],
      ['back', 'The Back button.'],
      ['cancel', 'The Cancel button.'],
      ['steps', 'The list of steps shown after an impossible result.'],
      ['step', 'One step in that list.'],
      ['reveal', 'The sentence that names the number.'],
      ['dispute', 'The "That’s not my number" button.'],
      ['slip', "The sentence that says where the player's own number leads."],
      ['working', 'The list of steps, undone or worked forwards.'],
      ['undone', 'One step undone.'],
      ['worked', "One step worked forwards from the player's own number."],
      ['algebra', 'The algebra in a line of the working, on `hard`.'],
    ],
  },
];
