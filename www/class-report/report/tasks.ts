// A task is the query of an activity, as a piece of set work stores it. Empty text is daily practice.
import { writeQuery, type Params } from '../../../src/browser/query';
import { checkingQuestions } from '../../../src/engine/topics/any-questions';
import { PAPER_GAMES } from '../../../src/locales/teacher';
import { yearOf, YEARS } from '../../../src/locales/teacher/topics';
import { MyActivities } from '../../../src/storage/builder/my-activities';
import { activityOf, errorsIn, gameIn, settingsOf, type Activity } from '../../shared/activity';
import { FOR_NON_READERS } from '../../shared/non-readers';
import { cachedByText } from '../markbook/cached';

const paramsIn = (query: string): Params => Object.fromEntries(new URLSearchParams(query));

/** A task's activity, without any pupil's name. Null for daily practice. */
export const activityIn = cachedByText((task): Activity | null => {
  const game = gameIn(`?${task}`);
  const params = Object.entries(paramsIn(task)).filter(([name]) => name !== 'player');
  return game && activityOf(game, Object.fromEntries(params));
});

/** The task for one topic: the quiz that the builder would make of it. */
export function topicTask(topic: string): string {
  const forYoungest = yearOf(topic) === YEARS[0] && FOR_NON_READERS;
  return writeQuery({ game: PAPER_GAMES[0], topics: topic, teach: 'true', ...forYoungest });
}

/** The task for an address of the builder, or null while it has a choice to fix. */
const taskFor = cachedByText((query): string | null => {
  const activity = activityIn(query);
  if (!activity || 'typed-facts' in paramsIn(query)) return null;
  const { game, attributes, title } = activity;
  const errors = errorsIn(game, attributes, checkingQuestions(settingsOf(game)));
  return errors.length > 0 ? null : writeQuery({ game, ...attributes, ...(title && { title }) });
});

/** The builder's "My activities" as tasks, the one used last first. */
export function savedTasks(): { task: string; usedAt: number }[] {
  return new MyActivities(null).list().flatMap(({ query, usedAt }) => {
    const task = taskFor(query);
    return task ? { task, usedAt } : [];
  });
}
