import type { PartGroup } from '../../ui/parts';

/** The CSS parts of `<math-question>`. */
export const PART_GROUPS: readonly PartGroup[] = [];
