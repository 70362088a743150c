import { answerParts, FRAME_PARTS, GAME_PARTS, type PartGroup } from '../../ui/parts';

/** The CSS parts of `<missing-number>`. */
export const PART_GROUPS: readonly PartGroup[] = [
  FRAME_PARTS,
  GAME_PARTS,
  answerParts(),
  { title: '`<missing-number>`', parts: [['pass', 'The Pass button.']] },
];
