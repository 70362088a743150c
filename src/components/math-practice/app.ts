// What the screens of `<math-practice>` are drawn from, and what they can ask it to do.
import type { ScreenDetail } from '../../browser/events';
import type { NameQuestion } from '../../browser/typed-name';
import type { Memory } from '../../engine/record/memory-format';
import type { Difficulty } from '../../engine/settings/shared';
import type { enBasics, enSteps } from '../../locales/english/basics';
import type { enDailyFirst } from '../../locales/english/daily-first';
import type { enPupil } from '../../locales/english/pupil';
import type { Values } from '../../locales/translator';
import type { StringKey } from '../../locales/strings';
import type { Child } from '../../storage/progress/child';
import type { ChildStore } from '../../storage/progress/child-store';
import type { Progress } from '../../storage/progress/progress';
import type { ProgressStore } from '../../storage/progress/progress-store';
import type { Content } from '../../ui/frame/box';
import type { View } from '../../ui/frame/view';
import type { Screen } from '../../ui/game/screen';

/** The element's view, with the texts of its first screen. */
export type PracticeView = View<keyof (typeof enBasics & typeof enSteps & typeof enPupil & typeof enDailyFirst)>;

/** The element's attributes, as they were read. */
export interface Settings {
  readonly topics: readonly string[] | null;
  readonly year: number | null;
  readonly minutes: number | null;
  readonly difficulty: Difficulty;
  readonly speak: boolean;
  readonly sound: boolean;
  readonly seed: string | null;
  readonly player: string | null;
  readonly workId: string | null;
  readonly keypad: string;
}

/** A question for a grown-up that can be answered with yes or no. */
export interface ImportQuestion {
  readonly key: 'dailySameChild' | 'dailyBringBack';
  readonly name: string;
  readonly answer: (isYes: boolean) => unknown;
}

/** Where the element is. Its `name` is public, and the rest says which step of that screen is shown. */
export interface Route {
  readonly name: ScreenDetail['screen'] | 'loading';
  /** The field for a new name, or for a child's other name. */
  readonly typing?: NameQuestion;
  /** A typed name that has work already. */
  readonly known?: string;
  readonly isErasing?: boolean;
  readonly importing?: ImportQuestion;
}

/** What one screen puts in the frame. */
export interface Page extends Partial<Pick<Screen, 'talk' | 'controls' | 'say' | 'isLesson' | 'tools'>> {
  readonly title: Content;
  /** The label of the button that goes up one level. Without it, there is none. */
  readonly back?: string | false;
  /** What stands between that button and the title. */
  readonly lead?: Content;
  /** The frame's states, with spaces between them. */
  readonly states?: string;
  /** The content of any screen but a question. */
  readonly body?: Content;
  /** Whether something in it takes the focus, in place of the title. */
  readonly takesFocus?: boolean;
}

/** A line about the outcome of a button press. */
export interface Message {
  readonly key: StringKey;
  readonly values?: Values;
  readonly isFault?: boolean;
}

/** A child, with their fact memory and progress. */
export interface ChildData {
  readonly child: Child;
  readonly memory: Memory;
  readonly progress: Progress;
}

/** The device's store, or a page's own. */
export interface Store extends ChildStore {
  /** Whether some work has waited too long to be saved. */
  readonly isLate?: boolean;
  /** Settles when the store can be used. */
  open(): Promise<void>;
  close(): void;
}

/** The element's state and navigation. */
export interface App {
  readonly view: PracticeView;
  readonly settings: Settings;
  readonly store: Store;
  /** The same store, when progress is on the device. */
  readonly device: ProgressStore | null;
  /** The chosen child, or null when there is none. */
  readonly current: ChildData | null;
  readonly route: Route;
  readonly message: readonly Message[];
  /** The local day on which the screen was opened. */
  readonly today: number;
  /** Whether a grown-up has turned reading aloud on. */
  speaks: boolean;
  /** Shows a screen for the chosen child, for the one with a name, or with null for nobody. */
  show(route: Route, name?: string | null): void;
  /** Loads a child's progress, and shows their home screen or another. */
  choose(name: string, route?: Route): Promise<void>;
  /** Goes up one level. */
  back(): void;
  /** Shows a message until the screen changes. */
  tell(...message: Message[]): void;
  /** Downloads the chosen child's progress as a file, or everyone's when no child is chosen. */
  saveProgress(): Promise<void>;
  /** Adds the progress in a file, or says what is wrong with it. */
  openFile(file: File): Promise<void>;
}
