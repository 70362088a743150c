import type { Params } from '../../src/browser/query';
import type { EngineError, Result } from '../../src/engine/core/result';
import type { SettingsCheck } from '../../src/engine/definition/game-parts';
import type { GameName, Session } from '../../src/engine/games/names';
import { GAME_NAMES } from '../../src/engine/games/all-names';
import { settingsFor } from '../../src/engine/games/settings';
import { settingsCheckFor } from '../../src/engine/games/settings-checks';
import { attributeName, readSetting, readSettings } from '../../src/engine/settings/read-settings';
import { choice } from '../../src/engine/settings/readers';
import { attributesIn, rulesIn } from '../../src/engine/settings/roles';
import { PAGE_SETTINGS } from './page-settings';
import { readLink, unreadIn, type Settings } from './read-link';

/** The parameter that picks the game. */
export const GAME_SETTING = choice(GAME_NAMES, null);

/** One game, set up: what an address describes. */
export interface Activity {
  readonly game: GameName;
  /** The element's attributes. */
  readonly attributes: Params;
  readonly title: string | null;
  readonly askName: boolean;
  readonly lang: string | null;
  readonly theme: string | null;
}

/** A fault in one named parameter. */
export type SettingError = Extract<EngineError, { setting: string }>;

/** A table of settings, by the names of their parameters. */
export function byParameter(table: Settings): Settings {
  return Object.fromEntries(Object.entries(table).map(([key, setting]) => [attributeName(key), setting]));
}

/** Every parameter that a game takes, beside `game`. Any topic, and any list beyond two-number facts, is let through: `checkingQuestions` checks them. */
export function settingsOf(game: GameName): Settings {
  return byParameter({ ...attributesIn(settingsFor(game)), ...PAGE_SETTINGS });
}

/** The game that a query names, or null. */
export function gameIn(query: string): GameName | null {
  return readSetting(GAME_SETTING, readLink(query, { game: GAME_SETTING }).params.game) ?? null;
}

/** The rules that some parameters give a game, with defaults filled in. */
export function rulesOf(game: GameName, params: Params): Result<Session['settings']> {
  const rules = rulesIn(settingsFor(game));
  const raw = Object.fromEntries(Object.keys(rules).map(key => [key, params[attributeName(key)]]));
  return readSettings<object>(rules, raw) as Result<Session['settings']>;
}

/** Like {@link errorsIn}, for a page that loads the check of a game's rules only when it needs it. */
export function errorsWith(
  check: SettingsCheck<Session> | undefined,
  game: GameName,
  params: Params,
  settings: Settings,
): SettingError[] {
  const unread = unreadIn(params, settings);
  const rules = rulesOf(game, params);
  const checked = rules.ok && check?.(rules.value);
  return checked && !checked.ok ? [...unread, checked.error as SettingError] : unread;
}

/** Each parameter that cannot be read, or that leaves nothing to ask. */
export function errorsIn(game: GameName, params: Params, settings: Settings = settingsOf(game)): SettingError[] {
  return errorsWith(settingsCheckFor(game), game, params, settings);
}

/** The activity that some parameters describe. A page setting that cannot be read is left unset. */
export function activityOf(game: GameName, params: Params): Activity {
  const names = Object.keys(byParameter(attributesIn(settingsFor(game))));
  return {
    game,
    attributes: Object.fromEntries(Object.entries(params).filter(([name]) => names.includes(name))),
    title: readSetting(PAGE_SETTINGS.title, params.title) ?? null,
    askName: readSetting(PAGE_SETTINGS.askName, params['ask-name']) ?? false,
    lang: readSetting(PAGE_SETTINGS.lang, params.lang) ?? null,
    theme: readSetting(PAGE_SETTINGS.theme, params.theme) ?? null,
  };
}

/** The parameters of an activity's address. */
export function paramsOf({ game, attributes, title, askName, lang, theme }: Activity): Params {
  return {
    game,
    ...attributes,
    ...(title && { title }),
    ...(askName && { 'ask-name': 'true' }),
    ...(lang && { lang }),
    ...(theme && { theme }),
  };
}
