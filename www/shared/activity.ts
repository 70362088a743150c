import { mysteryGame } from '../../src/engine/mystery';
import { choice, flag, freeText, type Setting } from '../../src/engine/readers';
import type { EngineError } from '../../src/engine/result';
import type { GameName } from '../../src/engine/session';
import { attributeName, ELEMENT_SETTINGS, readSetting, readSettings } from '../../src/engine/settings';
import { GAME_TITLES } from '../../src/locales/game-titles';
import { canonicalLang } from '../../src/locales/words';
import { readQuery, type Params } from './query';
import { LANGUAGES, THEMES } from './site-files';

/** The tags of the games. */
export const GAMES = Object.keys(GAME_TITLES) as GameName[];

/** The parameter that picks the game. */
export const GAME_SETTING = choice(GAMES, null);

const lang: Setting<string | null> = {
  accepts: { kind: 'choice', choices: ['en', ...LANGUAGES] },
  fallback: null,
  read: text => (/^[a-z]{2,3}([-_][a-z\d]{2,8}){0,3}$/i.test(text) ? canonicalLang(text) : undefined),
};

/** The parameters that belong to the page around the game. */
export const PAGE_SETTINGS = { title: freeText(100), askName: flag, lang, theme: choice(THEMES, null) };

/** Descriptions of settings, by the name of their parameter. */
export type Settings = Readonly<Record<string, Setting<unknown>>>;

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
export type Problem = Extract<EngineError, { setting: string }>;

function byParameter(table: Settings): Settings {
  return Object.fromEntries(Object.entries(table).map(([key, setting]) => [attributeName(key), setting]));
}

/** Every parameter that a game takes, beside `game`. */
export function settingsOf(game: GameName): Settings {
  return byParameter({ ...ELEMENT_SETTINGS[game], ...PAGE_SETTINGS });
}

/** The game that a query names, or null. */
export function gameIn(query: string): GameName | null {
  return readSetting(GAME_SETTING, readQuery(query, ['game']).game) ?? null;
}

/** Each parameter that cannot be read, or that leaves nothing to ask. */
export function problemsIn(game: GameName, params: Params, settings: Settings = settingsOf(game)): Problem[] {
  const unread = Object.entries(settings)
    .filter(([name, setting]) => readSetting(setting, params[name]) === undefined)
    .map(([name, { accepts }]): Problem => ({ code: 'setting', setting: name, accepts }));
  const rules = game === 'mystery-number' && readSettings(mysteryGame.settings, params);
  const check = rules && rules.ok && mysteryGame.check?.(rules.value);
  return check && !check.ok ? [...unread, check.error as Problem] : unread;
}

/** The activity that some parameters describe. A page setting that cannot be read is left unset. */
export function activityOf(game: GameName, params: Params): Activity {
  const names = Object.keys(byParameter(ELEMENT_SETTINGS[game]));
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
