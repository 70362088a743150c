import type { Memory } from '../../../src/engine/record/memory-format';
import type { Values } from '../../../src/locales/translator';
import type { Child } from '../../../src/storage/progress/child';
import type { Added } from '../../../src/storage/progress/join-child';
import type { Progress } from '../../../src/storage/progress/progress';
import type { SavedChild } from '../../../src/storage/progress/progress-file';
import type { ProgressStore } from '../../../src/storage/progress/progress-store';
import type { GameResult, StorageFault } from '../../../src/storage/progress/result';
import type { NameQuestion } from '../../shared/cards';
import type { PathTopic } from '../path/topics';
import type { GrownUps } from './grown-ups-script';
import type { Link } from './link';
import type { PracticeRun } from './practice-run';
import type { PracticeKey, PracticeTranslator } from './translator';

/** The progress of importing a file. */
export interface ImportState {
  readonly waiting: readonly SavedChild[];
  /** The children who have been imported. */
  readonly names: readonly string[];
  readonly added: Added;
}

/** What the page shows. */
export type Screen =
  | { readonly name: 'loading' | 'names' | 'home' | 'map' | 'grown-ups' | 'erase' | 'bad-link' }
  | ({ readonly name: 'add-name' } & NameQuestion)
  | { readonly name: 'known-name'; readonly asked: string }
  | { readonly name: 'same-child' | 'bring-back'; readonly opening: ImportState }
  | { readonly name: 'game'; readonly run: PracticeRun | null }
  | { readonly name: 'done'; readonly result: GameResult }
  | { readonly name: 'hand-in'; readonly element: HTMLElement | null };

/** A child, with their fact memory and progress. */
export interface ChildData {
  readonly child: Child;
  readonly memory: Memory;
  readonly progress: Progress;
}

/** A message about the outcome of a button press. */
export interface Message {
  readonly key: PracticeKey;
  readonly values?: Values;
  readonly isFault?: boolean;
}

/** All that the practice page is drawn from. */
export interface PracticeState {
  readonly link: Link;
  /** The language that was asked for. `i18n` may still be in English. */
  readonly lang: string;
  readonly i18n: PracticeTranslator;
  readonly speak: boolean;
  readonly screen: Screen;
  /** The current child, or null when none is chosen. */
  readonly current: ChildData | null;
  /** The local day on which the screen was opened. */
  readonly today: number;
  readonly children: readonly Child[];
  readonly hasUnreadable: boolean;
  /** The part for grown-ups, once its script has loaded. */
  readonly grownUps?: GrownUps;
  /** The topics that are ticked for a link. */
  readonly ticked: readonly PathTopic[];
  readonly isCopied: boolean;
  readonly message: readonly Message[];
  /** The files that failed to load, and are being tried again. */
  readonly missingFiles: readonly string[];
  readonly faults: readonly StorageFault[];
}

/** The part of the state that comes from the store, for the child with a name or for nobody. */
export function storedState(
  store: ProgressStore,
  name: string | null,
): Pick<PracticeState, 'current' | 'children' | 'hasUnreadable' | 'faults'> {
  const progress = name === null ? null : store.progressOf(name);
  const child = progress?.child;
  return {
    children: [...store.children.values()],
    hasUnreadable: store.hasUnreadable,
    current: child ? { child, progress, memory: store.memories.load(child.name) } : null,
    faults: [...store.faults],
  };
}
