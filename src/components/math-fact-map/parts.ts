import { FRAME_PARTS, type PartGroup } from '../../ui/parts';

/** The CSS parts of `<math-fact-map>`. */
export const PART_GROUPS: readonly PartGroup[] = [FRAME_PARTS];
