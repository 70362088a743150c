import type { Params } from '../../src/browser/query';
import type { GameName } from '../../src/engine/games/names';
import type { OwnList } from './own-list';
import type { Source } from './sources';

/** What the teacher has chosen so far. Its values are as typed, so they may be wrong. */
export interface Draft {
  readonly game: GameName;
  readonly source: Source;
  /** The values of the other sources. They are not in the link, and come back with their source. */
  readonly aside?: Params;
  /** The teacher's own list, while another source is in use. */
  readonly listAside?: OwnList;
  /** Every value but the teacher's own list. */
  readonly params: Params;
  readonly list: OwnList;
  /** How many different questions the list had when it could last be read. */
  readonly listLength?: number;
  /** The list's text before a change of language had it written again. */
  readonly listAsTyped?: string;
  /** The suggested values that the teacher does not want. They are not suggested again. */
  readonly declined?: readonly string[];
  /** Each value as it was before its last change. Unticking "No timer" brings the seconds back from here. */
  readonly replaced?: Params;
}
