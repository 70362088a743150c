// What a task is called, and the attributes that it is played with.
import type { Params } from '../../src/browser/query';
import { GAME_NAMES } from '../../src/engine/games/all-names';
import { TITLE_KEYS } from '../../src/engine/games/names';
import { recallSeconds } from '../../src/engine/questions/slow';
import { FACT_SETTINGS } from '../../src/engine/settings/fact-settings';
import { readSetting } from '../../src/engine/settings/read-settings';
import { SLOW_AFTER } from '../../src/engine/settings/teaching';
import { topicName } from '../../src/locales/topic-name';
import { activityOf, rulesOf, type Activity } from '../shared/activity';
import type { Support, Task } from '../shared/week';
import type { WeekTranslator } from './translator';

/** A task with more topics than this is a mix. */
const MAX_NAMED_TOPICS = 3;

/** A task's name: its topics, or else its game. It never tells a level, so a year's topics are only a mix. */
export function taskName(i18n: WeekTranslator, { activity }: Task): string {
  if (!activity) return i18n.text('dailyTitle');
  const topics = !activity.facts && readSetting(FACT_SETTINGS.topics, activity.topics);
  const game = GAME_NAMES.find(name => name === activity.game);
  if (!topics) return i18n.text(game ? TITLE_KEYS[game] : 'equation');
  const names = topics.map(id => topicName(i18n, id));
  // A text that does not exist, such as a year's name, is given as its key.
  const isMix = names.length > MAX_NAMED_TOPICS || names.some(name => name.startsWith('topic-'));
  return isMix
    ? i18n.text('equation')
    : names.sort(new Intl.Collator(i18n.lang, { numeric: true }).compare).join(' · ');
}

/** The attributes for pictures and reading aloud. They add to what the activity has. */
export function aidsOf({ pictures, speak }: Support): Params {
  return { ...(pictures && { pictures: 'true' }), ...(speak && { speak: 'true' }) };
}

/** The attribute for extra time. A game that has no timer to lengthen still takes longer to call an answer slow. */
function extraTimeOf({ game, attributes }: Activity, { timeFactor }: Support): Params {
  const rules = rulesOf(game, attributes);
  if (!rules.ok || timeFactor === 1) return {};
  if ('timeFactor' in rules.value) return { 'time-factor': `${timeFactor}` };
  if (!('slowAfter' in rules.value)) return {};
  const seconds = recallSeconds({ slowAfter: rules.value.slowAfter, timeFactor });
  return { 'slow-after': `${SLOW_AFTER.read(`${Math.ceil(seconds)}`) ?? 'off'}` };
}

/** An activity as one pupil plays it. */
export function activityFor(activity: Activity, support: Support): Activity {
  // Without a difficulty, a game may ask the pupil to choose between "Easy" and "Hard".
  const params = { difficulty: 'medium', ...activity.attributes, ...aidsOf(support), size: 'fill', 'ask-name': 'true' };
  const played = activityOf(activity.game, params);
  return { ...played, attributes: { ...played.attributes, ...extraTimeOf(activity, support) } };
}
