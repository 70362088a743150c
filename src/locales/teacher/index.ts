import type { GameName, Session, SessionFor } from '../../engine/games/names';
import { bondTexts } from './bonds';
import { mysteryTexts } from './mystery';
import { quizTexts } from './quiz';
import { raceTexts } from './race';
import { SHARED_SETTING_TEXTS } from './shared-settings';
import type { MarkedTexts, SettingTexts, TeacherTexts, UnmarkedTexts } from './teacher-texts';

/** The builder offers the games in this order, and opens on the first. */
const TEACHER_TEXTS: { readonly [Name in GameName]: TeacherTexts<SessionFor<Name>> } = {
  'math-quiz': quizTexts,
  'mathmatic-race': raceTexts,
  'math-game': bondTexts,
  'mystery-number': mysteryTexts,
};

/** A game's texts, for code that works with any game. */
interface AnyTeacherTexts extends Pick<
  TeacherTexts<Session>,
  'card' | 'newActivity' | 'variant' | 'isTest' | 'isFixed' | 'paper' | 'describe' | 'firstQuestions' | 'clashes'
> {
  readonly settings: Readonly<Record<string, SettingTexts | undefined>>;
  readonly mainSettings: readonly string[];
  readonly results: MarkedTexts<Session> | UnmarkedTexts<Session>;
}

/** The games, in the order that the builder offers them. */
export const OFFERED_GAMES = Object.keys(TEACHER_TEXTS) as readonly GameName[];

/** The game of a builder address that has settings but names no game. Released addresses rely on it. */
export const UNNAMED_GAME: GameName = 'mathmatic-race';

/** What the teacher's pages say about a game. */
export function teacherTextsOf(game: GameName): AnyTeacherTexts {
  return TEACHER_TEXTS[game] as AnyTeacherTexts;
}

/** The games that have a worksheet. The class report uses the first. */
export const PAPER_GAMES = OFFERED_GAMES.filter(game => teacherTextsOf(game).paper);

/** The texts for one of a game's settings, by its property name. */
export function settingTextsOf(game: GameName, key: string): SettingTexts | undefined {
  return teacherTextsOf(game).settings[key] ?? SHARED_SETTING_TEXTS[key];
}
