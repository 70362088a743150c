import {
  answerParts,
  CHOICE_PARTS,
  EQUATION_PARTS,
  FRAME_PARTS,
  GAME_PARTS,
  PRACTICE_PARTS,
  SHOW_ME_PARTS,
  teachingParts,
  TIMED_PARTS,
  URGENCY,
  type PartGroup,
} from '../../ui/parts';

/** The CSS parts of `<mathmatic-race>`. */
export const PART_GROUPS: readonly PartGroup[] = [
  FRAME_PARTS,
  GAME_PARTS,
  PRACTICE_PARTS,
  answerParts(URGENCY),
  CHOICE_PARTS,
  EQUATION_PARTS,
  teachingParts(['spare']),
  SHOW_ME_PARTS,
  TIMED_PARTS,
  {
    title: '`<mathmatic-race>`',
    parts: [
      ['runner', 'The runner, drawn in its `color`.'],
      ['ghost', "With `remember`, the runner at the pace of the player's best, drawn in its `color`."],
      ['flag', 'The finish flag.'],
      ['score', 'The count of right answers, under the points of a finished race.'],
      ['best', 'The line that says that the best was beaten.'],
      ['praise', 'The line of praise for a quick and accurate win.'],
    ],
  },
];
