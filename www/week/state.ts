import type { StorageFault } from '../../src/storage/progress/result';
import type { PlayerGame } from '../shared/player-game';
import type { LinkFault } from '../shared/read-link';
import type { Task, Week, WeekPupil } from '../shared/week';
import type { PupilWork } from './pupil-work';
import type { WeekTranslator } from './translator';

/** What the page shows to one pupil. */
export type PupilScreen =
  | { readonly name: 'tasks' | 'loading' }
  | { readonly name: 'bad-task'; readonly faults: readonly LinkFault[] }
  | { readonly name: 'game'; readonly game: PlayerGame }
  | { readonly name: 'practice' | 'hand-in'; readonly element: HTMLElement };

/** What the page shows. */
export type WeekScreen =
  | { readonly name: 'starting' | 'pupils' }
  | { readonly name: 'bad-link'; readonly faults: readonly LinkFault[] }
  | (PupilScreen & { readonly work: PupilWork });

/** All that the page is drawn from. */
export interface WeekState {
  readonly week: Week;
  readonly i18n: WeekTranslator;
  readonly screen: WeekScreen;
  /** The files that failed to load, and are being tried again. */
  readonly missingFiles: readonly string[];
  readonly faults: readonly StorageFault[];
}

/** Where a pupil can be: at their list, at one of their tasks, or handing in. */
export type Place = 'tasks' | 'hand-in' | Task;

/** What a pupil can do on the page, outside the elements. */
export interface WeekActions {
  /** Shows the tiles. */
  leave(): void;
  go(pupil: WeekPupil, place: Place): void;
  /** Offers a pupil's results as a file. */
  saveFile(work: PupilWork): void;
}
