import type { en } from './english';
import type { enBoard } from './english/board';
import type { enProgress, enRun, enSound } from './english/cheers';
import type { enChoices, enChosen, enOwnBest } from './english/choices';
import type { enDaily } from './english/daily';
import type { enEntryErrors } from './english/entry-errors';
import type { enEquations } from './english/equations';
import type { enExplanations } from './english/explanations';
import type { enFactMap } from './english/fact-map';
import type { enHandIn } from './english/hand-in';
import type { enLessons } from './english/lessons';
import type { enLms } from './english/lms';
import type { enPlayer } from './english/player';
import type { enPracticePage } from './english/practice-page';
import type { enPupil } from './english/pupil';
import type { enTopics } from './english/topics';
import type { enWeekPage } from './english/week-page';
import type { Messages } from './message';

/** The name of one text of the elements. Later releases may add names. */
export type StringKey = keyof typeof en;

/** Every text of the elements, in one language. Later releases may add texts, so type your own as `Partial<Strings>`. */
export type Strings = Messages<typeof en>;

/** Every text of one language: the elements' and the SCORM bridge's. A missing key is a type error. */
export type Locale = Messages<typeof en & typeof enLms>;

/** The part of a {@link Locale} that writes, says and refuses questions beyond two-number facts. */
export type EquationTexts = Messages<typeof enEquations & typeof enEntryErrors>;

/** The part of a {@link Locale} that explains those questions. */
export type LessonTexts = Messages<typeof enLessons>;

/** The part of a {@link Locale} that explains two-number facts. */
export type ExplanationTexts = Messages<typeof enExplanations>;

/** The part of a {@link Locale} that names the topics. */
export type TopicTexts = Messages<typeof enTopics>;

/** The part of a {@link Locale} about a pupil's name and saved work. */
export type PupilTexts = Messages<typeof enPupil>;

/** The part of a {@link Locale} for `<math-practice>`. */
export type DailyTexts = Messages<typeof enDaily>;

/** The part of a {@link Locale} for sounds, runs and what has got better. */
export type CheerTexts = Messages<typeof enSound & typeof enRun & typeof enProgress>;

/** The part of a {@link Locale} for chosen answers, and for a race against one's best. */
export type ChoiceTexts = Messages<typeof enChoices & typeof enChosen & typeof enOwnBest>;

/** The part of a {@link Locale} for `<math-fact-map>`. */
export type FactMapTexts = Messages<typeof enFactMap>;

/** The part of a {@link Locale} for `<math-hand-in>`. */
export type HandInTexts = Messages<typeof enHandIn>;

/** The part of a {@link Locale} for `<math-board>`. */
export type BoardTexts = Messages<typeof enBoard>;

/** The texts of the player page, some of which the practice page shares. They ship in files that only those pages load. */
export type PlayerTexts = Messages<typeof enPlayer>;

/** The texts that only the practice page has. */
export type PracticePageTexts = Messages<typeof enPracticePage>;

/** The texts that only the week page has. */
export type WeekPageTexts = Messages<typeof enWeekPage>;
