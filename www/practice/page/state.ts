import type { Memory } from '../../../src/engine/record/memory-format';
import type { Values } from '../../../src/locales/words';
import type { NameQuestion } from '../../shared/cards';
import type { PathTopic } from '../path/topics';
import type { Child } from '../progress/child';
import type { PracticeRecord } from '../progress/practice-record';
import type { Progress } from '../progress/progress-file';
import type { Link } from './link';
import type { PracticeRun } from './practice-run';
import type { PracticeKey, PracticeWords } from './words';

/** What the page shows. */
export type Screen =
  | { readonly name: 'loading' | 'names' | 'home' | 'map' | 'grown-ups' | 'erase' | 'bad-link' }
  | ({ readonly name: 'add-name' } & NameQuestion)
  | { readonly name: 'known-name'; readonly asked: string }
  | { readonly name: 'namesake'; readonly waiting: readonly Progress[]; readonly opened: readonly string[] }
  | { readonly name: 'game'; readonly run: PracticeRun | null }
  | { readonly name: 'done'; readonly session: PracticeRecord }
  | { readonly name: 'hand-in'; readonly element: HTMLElement | null };

/** The child who holds the device. */
export interface Holder {
  readonly child: Child;
  readonly memory: Memory;
  readonly hasResults: boolean;
}

/** What came of a button. */
export interface Message {
  readonly key: PracticeKey;
  readonly values?: Values;
  readonly isFault?: boolean;
}

/** All that the practice page is drawn from. */
export interface PracticeState {
  readonly link: Link;
  /** The language that was asked for. `words` may still be in English. */
  readonly lang: string;
  readonly words: PracticeWords;
  readonly speak: boolean;
  readonly screen: Screen;
  readonly holder: Holder | null;
  /** The local day on which the screen was opened. */
  readonly today: number;
  readonly children: readonly Child[];
  readonly hasUnreadable: boolean;
  /** The children who were erased in this tab, and can be brought back. */
  readonly erased: readonly Progress[];
  /** The topics that are ticked for a link. */
  readonly ticked: readonly PathTopic[];
  readonly isCopied: boolean;
  readonly message: Message | null;
  /** The files that failed to load, and are being tried again. */
  readonly missingFiles: readonly string[];
  /** Whether the browser's storage is full or blocked. */
  readonly cannotKeep: boolean;
}
