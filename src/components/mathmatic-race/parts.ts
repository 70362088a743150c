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
      ['timer-track', "The dial's empty ring, drawn in its `color`."],
      ['timer-ring', "The ring of time left, drawn in its `color`, which is the timer's until the last third."],
      ['countdown', 'The 3, 2, 1 before a round.'],
      ['track', 'The track. Its `::before` draws the ground.'],
      ['trail', 'The length of track already run.'],
      ['runner', 'The runner, drawn in its `color`.'],
      ['flag', 'The finish flag.'],
      ['score', 'The count of right answers, under the points of a finished race.'],
      ['praise', 'The line of praise for a quick and accurate win.'],
      ['help', 'The "How to play" button.'],
      ['settings', 'The Settings button.'],
      ['dialog', 'The "How to play" or Settings dialog.'],
      ['dialog-title', "A dialog's heading."],
      ['instructions', 'The list in "How to play".'],
      ['options', 'A group of choices in Settings.'],
      ['option', 'One choice in Settings.'],
      ['radio', 'The round mark of a choice, drawn in its `color`. It takes `:checked`.'],
      ['close', "A dialog's Close button."],
    ],
  },
];
