// What a task is called, and the attributes that it is played with.
import type { Params } from '../../src/browser/query';
import { GAME_NAMES } from '../../src/engine/games/all-names';
import { TITLE_KEYS } from '../../src/engine/games/names';
import { FACT_SETTINGS } from '../../src/engine/settings/fact-settings';
import { attributeName, readSetting } from '../../src/engine/settings/read-settings';
import { topicName } from '../../src/locales/topic-name';
import { activityOf, rulesOf, settingsOf, type Activity } from '../shared/activity';
import type { Support, Task } from '../shared/week';
import type { WeekTranslator } from './translator';

/** A task with more topics than this is a mix. */
const MAX_NAMED_TOPICS = 3;

/** The rules that limit a player's time. */
const TIME_LIMITS = ['questionSeconds', 'roundSeconds'];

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

/** An activity's time limits, made longer. One that would be longer than its game allows is turned off. */
function longerLimits({ game, attributes }: Activity, { timeFactor }: Support): Params {
  const rules = rulesOf(game, attributes);
  if (!rules.ok || timeFactor === 1) return {};
  const limits = Object.entries(rules.value).filter(([key, value]) => TIME_LIMITS.includes(key) && value !== 'off');
  return Object.fromEntries(
    limits.map(([key, seconds]) => {
      const name = attributeName(key);
      const longer = timeFactor === 'off' ? 'off' : `${Math.ceil(Number(seconds) * timeFactor)}`;
      return [name, readSetting(settingsOf(game)[name], longer) === undefined ? 'off' : longer];
    }),
  );
}

/** An activity as one pupil plays it. */
export function activityFor(activity: Activity, support: Support): Activity {
  const { game, attributes } = activity;
  // Without a difficulty, a game may ask the pupil to choose between "Easy" and "Hard".
  const params = { difficulty: 'medium', ...attributes, ...aidsOf(support), ...longerLimits(activity, support) };
  return activityOf(game, { ...params, size: 'fill', 'ask-name': 'true' });
}
