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
  PRACTICE_PARTS,
  SHOW_ME_PARTS,
  teachingParts,
  TIMED_PARTS,
  URGENCY,
  type PartGroup,
} from '../../ui/parts';

/** The CSS parts of `<mathmatic-race>`. */
export const PART_GROUPS: readonly PartGroup[] = [
  PLAY_FRAME_PARTS,
  GAME_PARTS,
  iconParts([...GAME_ICONS, ...TIMED_ICONS]),
  CHARACTER_PARTS,
  CHEER_PARTS,
  PRACTICE_PARTS,
  answerParts(URGENCY),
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
