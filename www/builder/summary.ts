import { isChosen } from '../../src/engine/record/chosen';
import { teacherTextsOf } from '../../src/locales/teacher';
import { teacherI18n } from '../../src/locales/teacher/phrases';
import { rulesOf, type Activity } from '../shared/activity';
import { isOn } from './flags';
import { packageAttributes, SAMPLE_SEED, type DownloadSpec } from './pages';

const SHOWN_QUESTIONS = 5;

function isFixed({ game, attributes }: Activity): boolean {
  const rules = rulesOf(game, attributes);
  return rules.ok && teacherTextsOf(game).isFixed?.(rules.value) === true;
}

/** Whether every pupil gets the same questions. */
export function isSameForAll(activity: Activity): boolean {
  return isFixed(activity) || ('seed' in activity.attributes && !isOn(activity.attributes, 'adaptive'));
}

/** An activity as one sentence. */
export function describeActivity(activity: Activity): string {
  const { game, attributes, askName } = activity;
  const rules = rulesOf(game, attributes);
  if (!rules.ok) return '';
  const more = [
    ...(isChosen({ settings: rules.value }) ? ['choose from four answers'] : []),
    ...(isOn(attributes, 'teach') ? ['have each miss explained'] : []),
    ...(isOn(attributes, 'pictures') ? ['see a picture with each question'] : []),
    ...(isOn(attributes, 'speak') ? ['hear each question'] : []),
    ...(isOn(attributes, 'adaptive') && !isFixed(activity)
      ? [`meet their hard facts again${isOn(attributes, 'remember') ? ' from day to day' : ''}`]
      : []),
    ...(isSameForAll(activity) && !isFixed(activity) ? ['all get the same questions'] : []),
    ...(askName ? ['hand in under their name'] : []),
  ];
  return `Pupils ${teacherTextsOf(game).describe(rules.value)}${more.length > 0 ? `; they ${teacherI18n.list(more)}` : ''}.`;
}

/** An activity's worksheet as one sentence. */
export function describeSheet({ game, attributes }: Activity): string {
  const rules = rulesOf(game, attributes);
  return rules.ok ? `A worksheet of ${teacherTextsOf(game).paper?.describe(rules.value)}, with an answer key.` : '';
}

/** The questions that an activity opens with. Without a seed they are those of one possible game. */
export function firstQuestionsOf({ game, attributes }: Activity): string[] {
  const rules = rulesOf(game, attributes);
  const setup = { id: 'sample', seed: attributes.seed ?? SAMPLE_SEED, startedAt: new Date(0).toISOString() };
  return rules.ok ? teacherTextsOf(game).firstQuestions({ ...setup, settings: rules.value }, SHOWN_QUESTIONS) : [];
}

/** How one game of an activity is marked. */
export function explainMark({ game, attributes }: Pick<Activity, 'game' | 'attributes'>): string {
  const { results } = teacherTextsOf(game);
  const rules = rulesOf(game, attributes);
  if ('explainCompletion' in results) return results.explainCompletion;
  return rules.ok ? results.explainMark(rules.value) : '';
}

/** How a package is marked and when it counts as complete. */
export function explainPackage({ activity, passMark, keepOpen }: DownloadSpec): string {
  const { game } = activity;
  const mark = explainMark({ game, attributes: packageAttributes(activity) });
  const isMarked = 'explainMark' in teacherTextsOf(game).results;
  const complete = `It is complete when a game is played to its end${passMark ? ` with ${passMark}% or more` : ''}.`;
  return `${mark}${isMarked ? ' The best mark is kept.' : ''} ${keepOpen ? 'It never counts as complete.' : complete}`;
}
