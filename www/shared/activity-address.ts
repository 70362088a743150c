import { GAME_NAMES } from '../../src/engine/games/all-names';
import { problemsIn } from '../../src/engine/questions/fact-list';
import { activityOf, errorsWith, GAME_SETTING, gameIn, settingsOf, type Activity } from './activity';
import { libraries } from './libraries';
import { readLink, type LinkContents, type LinkFault, type Settings } from './read-link';

/** What the page's address asks for, and what is wrong with it. */
export interface Address extends Pick<LinkContents, 'suspects' | 'isChecked'> {
  readonly activity: Activity;
  readonly settings: Settings;
  readonly errors: LinkFault[];
}

const NO_GAME: LinkFault = { code: 'setting', setting: 'game', accepts: GAME_SETTING.accepts };

/**
 * Whether an address needs the checks that are too large for the page: those of a list beyond two-number facts, of topics
 * that were typed by hand, and of a game's rules as a whole. Only the `operations` of a game that asks no facts can leave
 * nothing to ask.
 */
export function needsChecks({ activity, settings, isChecked }: Address): boolean {
  const { facts, topics, operations } = activity.attributes;
  return Boolean(settings.facts ? (topics && !isChecked) || (facts && !problemsIn(facts)) : operations);
}

/** Reads a query. It makes those checks too, once they have loaded. */
export function readAddress(query: string): Address {
  const { checks } = libraries;
  const named = gameIn(query);
  // Without a game, the language and theme are still read, so that the message can use them.
  const game = named ?? GAME_NAMES[0];
  const unchecked: Settings = { game: GAME_SETTING, ...settingsOf(game) };
  const settings = checks?.checking(unchecked) ?? unchecked;
  const { params, cut, suspects, isChecked } = readLink(query, settings);
  // A cut takes the link's language first, so the message is in the device's.
  const activity = activityOf(game, cut ? { lang: navigator.language, ...params } : params);
  const errors = cut ? [cut] : named ? errorsWith(checks?.settingsCheckFor(game), game, params, settings) : [NO_GAME];
  return { activity, settings, suspects, isChecked, errors };
}
