import type { MarkedGame } from '../../engine/games/marking';
import type { Session } from '../../engine/games/names';
import type { Setup } from '../../engine/record/game';
import type { Skill } from '../../engine/reports/skills';

/** The values of some attributes, by name. */
export type Attributes = Readonly<Record<string, string>>;

/** The texts for one setting. Its description in the engine gives its control, limits and default. */
export interface SettingTexts<Value = never> {
  readonly label: string;
  readonly hint?: string;
  /** What leaving the setting alone means, where the engine has no default to show. */
  readonly unset?: string;
  /** Labels for the setting's values. A flag that has them becomes a list to pick from. */
  readonly options?: Readonly<Record<string, string>>;
  /** For seconds: what `off` means, where that is not "No timer". */
  readonly off?: string;
  /** Whether the builder puts it beside its neighbours. */
  readonly short?: boolean;
  /** For a range: whether one number typed into the builder is its top. In an attribute it is a range of itself. */
  readonly upTo?: boolean;
  /** What the setting accepts, where the standard description would be wrong. */
  readonly accepts?: string;
  /** How the class report names a value that is not the default: "40 points". Without it, the attribute's name is used. */
  readonly phrase?: (value: Value) => string;
}

/** Something that a teacher should know, with any changes that they may want. Settings are named by their parameters. */
export interface Note {
  readonly text: string;
  /** The values that fix it, by the name on their button. Empty text unsets a value. */
  readonly fixes: Readonly<Record<string, Attributes>>;
}

/** Choices that are each valid, but work against each other. */
export interface Clash extends Note {
  /** The settings under whose controls it is shown. */
  readonly beside: readonly string[];
}

/** The rules that need no texts from a game: `SHARED_SETTING_TEXTS` has them, or no teacher sets them. */
type SharedRule = 'answers' | 'adaptive' | 'remember' | 'teach' | 'slowAfter' | 'timeFactor';

/** The texts for a game that has a mark. */
export interface MarkedTexts<S extends Session> {
  /** For the builder: how the mark is worked out, with the activity's own numbers. */
  readonly explainMark: (settings: S['settings']) => string;
  /** For the class report: how the mark is worked out, in general. */
  readonly markRule: string;
}

/** The texts for a game that has no mark and no facts. */
export interface UnmarkedTexts<S extends Session> {
  /** For the builder: when an LMS counts the activity as complete, and what it records. */
  readonly explainCompletion: string;
  /** What the class report shows in place of a mark, given the number of right answers. */
  readonly result: (correct: number) => string;
  /** The headings over that result, and over the count of right answers. */
  readonly columns: readonly [string, string];
  /** An attempt's question, for the CSV. */
  readonly question: (attempt: S['attempts'][number]) => string;
}

/** How a game becomes a worksheet. */
export interface OnPaper<S extends Session> {
  /** What is on the sheet, in whole sentences. */
  readonly describe: (settings: S['settings']) => string;
  /** An activity that practises some facts and topics, which may come from any game. `seed` draws any questions that it lists. */
  readonly activityFor: (skills: readonly Skill[], seed: string) => Attributes;
}

/** A way to set a game up that has a card of its own in the builder. */
export interface Variant<S extends Session> {
  readonly card: TeacherTexts<S>['card'];
  /** What choosing the card sets. */
  readonly values: Attributes;
  /** Whether some rules make this variant, however they were set. */
  readonly isOn: (settings: S['settings']) => boolean;
  /** The values that suit its questions. */
  readonly suggested: (settings: S['settings']) => Attributes;
}

/** All that the teacher's pages say about one game. */
export interface TeacherTexts<S extends Session> {
  /** The game's card in the builder. `name` says what kind of activity it is, in plain words. */
  readonly card: { readonly name: string; readonly about: string };
  /** The texts for each of the game's rules. */
  readonly settings: {
    readonly [Key in Exclude<keyof S['settings'], SharedRule>]-?: SettingTexts<NonNullable<S['settings'][Key]>>;
  };
  /** The settings that the builder shows under the games, in order. Those that choose questions are in its first step, and the others under "More choices". */
  readonly mainSettings: readonly ((keyof S['settings'] & string) | 'pictures' | 'speak' | 'sound')[];
  /** What the builder sets in a new activity, where that is better than a default which cannot change. */
  readonly newActivity?: Attributes;
  readonly variant?: Variant<S>;
  /** Whether some rules make a test. Any other game is practice, for which the builder turns `teach` on. */
  readonly isTest?: (settings: S['settings']) => boolean;
  /** Whether some rules give everyone the same questions, whatever their seed and their answers. */
  readonly isFixed?: (settings: S['settings']) => boolean;
  /** Present for a game that has a worksheet. */
  readonly paper?: OnPaper<S>;
  /** What pupils do under some rules, in whole sentences. */
  readonly describe: (settings: S['settings']) => string;
  /** The questions that a game opens with when all are answered right, at most `most` of them. */
  readonly firstQuestions: (setup: Setup<S['settings']>, most: number) => string[];
  /** Which of the game's own rules work against each other. A false entry is skipped. */
  readonly clashes?: (settings: S['settings']) => readonly (Clash | false)[];
  readonly results: S['game'] extends MarkedGame ? MarkedTexts<S> : UnmarkedTexts<S>;
}
