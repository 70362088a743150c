// What tasks and pieces of set work are called.
import { msg, str } from '@lit/localize';
import { groupBy } from '../../../src/engine/core/group-by';
import type { GameName } from '../../../src/engine/games/names';
import { PAPER_GAMES } from '../../../src/locales/teacher';
import { gameTitle, teacherI18n } from '../../../src/locales/teacher/phrases';
import { topicLabel } from '../../../src/locales/teacher/topics';
import type { SetWork } from '../../../src/storage/class/set-work';
import { cachedByText } from '../markbook/cached';
import { isolated } from '../markbook/names';
import { groupName, type GroupNames } from './listed-pupils';
import { activityIn } from './tasks';
import { PRACTICE_RULES } from './titles';
import type { PracticeKind } from './tries';
import { commaList, labelled } from './wording';

/** What an activity is, apart from its results. */
export interface Description {
  readonly game: GameName | null;
  readonly practice: PracticeKind | null;
  readonly title: string | null;
  readonly settings: string;
  readonly seed: string | null;
}

/** A task's title, or else its topics, or else its game. */
export const taskName = cachedByText((task): string => {
  const activity = activityIn(task);
  if (!activity) return teacherI18n.text('dailyTitle');
  const { title, game, attributes } = activity;
  const topics = (!attributes.facts && commaList(attributes.topics?.split(',').map(topicLabel) ?? [])) || null;
  if (topics && game !== PAPER_GAMES[0]) return title ?? `${gameTitle(game)} · ${topics}`;
  return title ?? topics ?? gameTitle(game);
});

/** The groups that a piece of work is for. */
export function describeGroups({ parts }: Pick<SetWork, 'parts'>, names: GroupNames): string {
  return teacherI18n.list(parts.map(({ group }) => isolated(groupName(names, group))));
}

function describeTask({ parts, week }: SetWork, names: GroupNames): Description {
  const byTask = [...groupBy(parts, ({ task }) => task ?? '')];
  const [[first] = ['']] = byTask;
  if (first === '')
    return { game: null, practice: 'path', title: taskName(''), settings: PRACTICE_RULES.path, seed: null };
  const games = new Set(byTask.map(([task]) => activityIn(task)?.game));
  const lines = byTask.map(([task, own]) => {
    const [groups, name] = [describeGroups({ parts: own }, names), isolated(taskName(task))];
    return labelled(groups, name);
  });
  return {
    // Where the games differ, the columns are those of a quiz.
    game: (games.size === 1 && [...games][0]) || PAPER_GAMES[0],
    practice: null,
    title: byTask.length === 1 ? taskName(first) : taskHeading(week?.place ?? 0),
    settings: lines.join(' · '),
    seed: null,
  };
}

/** The heading of a week's task, by its place from 0. */
export function taskHeading(place: number): string {
  return msg(str`Task ${place + 1}`);
}

/** What a piece of work is: a week's task, the activities that were `joined` in it, or work on paper. */
export function describeWork(work: SetWork, joined: readonly Description[], names: GroupNames): Description {
  if (work.week) return describeTask(work, names);
  if (joined.length === 0)
    return { game: null, practice: null, title: work.title ?? null, settings: msg('On paper'), seed: null };
  const each = (field: 'title' | 'settings'): string =>
    [...new Set(joined.flatMap(one => one[field] ?? []))].join(' / ');
  const { game, practice, seed } = joined[0];
  return {
    game,
    practice,
    title: each('title') || null,
    settings: each('settings'),
    seed: joined.length > 1 ? null : seed,
  };
}
