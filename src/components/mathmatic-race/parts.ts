import { answerParts, FRAME_PARTS, GAME_PARTS, PRACTICE_PARTS, type PartGroup } from '../../ui/parts';

const URGENCY = ['calm', 'steady', 'urgent'];

/** The CSS parts of `<mathmatic-race>`. */
export const PART_GROUPS: readonly PartGroup[] = [
  FRAME_PARTS,
  GAME_PARTS,
  PRACTICE_PARTS,
  answerParts(URGENCY),
  {
    title: '`<mathmatic-race>`',
    parts: [
      ['points', 'The points counter.'],
      ['round', 'The round counter.'],
      ['timer', 'The dial with the seconds left. Its state names the third of the round.', URGENCY],
      ['countdown', 'The 3, 2, 1 before a round.'],
      ['track', 'The track. Its `::before` draws the ground.'],
      ['trail', 'The length of track already run.'],
      ['runner', 'The runner, drawn in its `color`.'],
      ['flag', 'The finish flag.'],
      ['praise', 'The line of praise for a quick win.'],
      ['help', 'The "How to play" button.'],
      ['settings', 'The Settings button.'],
      ['dialog', 'The "How to play" or Settings dialog.'],
      ['dialog-title', "A dialog's heading."],
      ['instructions', 'The list in "How to play".'],
      ['options', 'A group of choices in Settings.'],
      ['option', 'One choice in Settings.'],
      ['close', "A dialog's Close button."],
    ],
  },
];
