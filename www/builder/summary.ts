import { msg, str } from '@lit/localize';
import { isChosen } from '../../src/engine/record/chosen';
import { teacherTextsOf } from '../../src/locales/teacher';
import { teacherLanguage } from '../../src/locales/teacher/language';
import { sentences } from '../../src/locales/teacher/phrases';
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

/** An activity in a few sentences. */
export function describeActivity(activity: Activity): string {
  const { game, attributes, askName } = activity;
  const rules = rulesOf(game, attributes);
  if (!rules.ok) return '';
  const hardFacts = isOn(attributes, 'remember')
    ? msg('Hard facts come back from day to day.')
    : msg('Hard facts come back.');
  return sentences(
    teacherTextsOf(game).describe(rules.value),
    isChosen({ settings: rules.value }) && msg('There are four answers to choose from.'),
    isOn(attributes, 'teach') && msg('Each miss is explained.'),
    isOn(attributes, 'pictures') && msg('Each question has a picture.'),
    isOn(attributes, 'speak') && msg('Questions are read aloud.'),
    isOn(attributes, 'adaptive') && !isFixed(activity) && hardFacts,
    isSameForAll(activity) && !isFixed(activity) && msg('Everyone gets the same questions.'),
    askName && msg('Pupils hand in under their name.'),
  );
}

/** An activity's worksheet in a few sentences. */
export function describeSheet({ game, attributes }: Activity): string {
  const rules = rulesOf(game, attributes);
  return (rules.ok && teacherTextsOf(game).paper?.describe(rules.value)) || '';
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

/** `teacherI18n.percent` would round a pass mark of 66.67. */
function percentText(percent: string): string {
  return (Number(percent) / 100).toLocaleString(teacherLanguage(), { style: 'percent', maximumFractionDigits: 6 });
}

/** How a package is marked and when it counts as complete. */
export function explainPackage({ activity, passMark, keepOpen }: DownloadSpec): string {
  const { game } = activity;
  const mark = explainMark({ game, attributes: packageAttributes(activity) });
  const isMarked = 'explainMark' in teacherTextsOf(game).results;
  const complete = passMark
    ? msg(str`It is complete when a game is played to its end with ${percentText(passMark)} or more.`)
    : msg('It is complete when a game is played to its end.');
  return sentences(
    mark,
    isMarked && msg('The best mark is kept.'),
    keepOpen ? msg('It never counts as complete.') : complete,
  );
}
