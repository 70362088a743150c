import {
  PLAY_FRAME_PARTS,
  CHARACTER_PARTS,
  CHEER_PARTS,
  GAME_ICONS,
  GAME_PARTS,
  iconParts,
  PRACTICE_PARTS,
  teachingParts,
  type PartGroup,
} from '../../ui/parts';

/** The CSS parts of `<math-game>`. */
export const PART_GROUPS: readonly PartGroup[] = [
  PLAY_FRAME_PARTS,
  GAME_PARTS,
  iconParts([...GAME_ICONS, 'target', 'speaker']),
  CHARACTER_PARTS,
  CHEER_PARTS,
  PRACTICE_PARTS,
  teachingParts(),
  {
    title: '`<math-game>`',
    parts: [
      ['number', 'A number button.', ['selected']],
      ['wins', 'The Win counter.'],
      ['losses', 'The Lose counter.'],
      ['bond', 'The picture of the number bond. Its `::before` draws the two joining lines.'],
      ['whole', 'The circle with the Puzzle Number.'],
      ['slot', 'One of the two circles for the picks.', ['filled']],
      ['pair', 'In a lesson, the sum whose two slots the player fills.'],
      ['note', 'The line about the questions that were not reached.'],
      ['progress', 'The progress bar of a game of fixed length.'],
      ['progress-fill', 'The filled length of the progress bar.'],
    ],
  },
];
