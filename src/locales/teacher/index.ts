import type { GameName, Session, SessionFor } from '../../engine/games/names';
import { bondWords } from './bonds';
import { mysteryWords } from './mystery';
import { quizWords } from './quiz';
import { raceWords } from './race';
import { SHARED_SETTING_WORDS } from './shared-settings';
import type { MarkedWords, SettingWords, TeacherWords, UnmarkedWords } from './teacher-words';

/** The builder offers the games in this order, and opens on the first. */
const TEACHER_WORDS: { readonly [Name in GameName]: TeacherWords<SessionFor<Name>> } = {
  'mathmatic-race': raceWords,
  'math-quiz': quizWords,
  'math-game': bondWords,
  'mystery-number': mysteryWords,
};

/** A game's words, for code that works with any game. */
interface AnyTeacherWords extends Pick<
  TeacherWords<Session>,
  | 'card'
  | 'quickStarts'
  | 'quickStartsByAge'
  | 'newActivity'
  | 'isTest'
  | 'paper'
  | 'describe'
  | 'firstQuestions'
  | 'clashes'
> {
  readonly settings: Readonly<Record<string, SettingWords | undefined>>;
  readonly mainSettings: readonly string[];
  readonly results: MarkedWords<Session> | UnmarkedWords<Session>;
}

/** The games, in the order that the builder offers them. */
export const OFFERED_GAMES = Object.keys(TEACHER_WORDS) as readonly GameName[];

/** What the teacher's pages say about a game. */
export function teacherWordsOf(game: GameName): AnyTeacherWords {
  return TEACHER_WORDS[game] as AnyTeacherWords;
}

/** The games that have a worksheet. The class report uses the first. */
export const PAPER_GAMES = OFFERED_GAMES.filter(game => teacherWordsOf(game).paper);

/** The words for one of a game's settings, by its property name. */
export function settingWordsOf(game: GameName, key: string): SettingWords | undefined {
  return teacherWordsOf(game).settings[key] ?? SHARED_SETTING_WORDS[key];
}
