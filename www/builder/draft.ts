import { definitionOf, GAME_NAMES, type GameName } from '../../src/engine/games/lookup';
import { attributeName, readSetting } from '../../src/engine/settings/read-settings';
import { flag, type Setting } from '../../src/engine/settings/readers';
import { readPassMark } from '../../src/lms/pass-mark';
import { OFFERED_GAMES, teacherWordsOf } from '../../src/locales/teacher';
import { errorsIn, gameIn, settingsOf, type SettingError, type Settings } from '../shared/activity';
import { readQuery, writeQuery, type Params } from '../shared/query';

/** What the teacher has chosen so far. Its values are as typed, so they may be wrong. */
export interface Draft {
  readonly game: GameName;
  readonly params: Params;
  /** Each value as it was before its last change. Unticking "No timer" brings the seconds back from here. */
  readonly replaced?: Params;
}

const passMark: Setting<number | null> = {
  accepts: { kind: 'text', max: 20 },
  fallback: null,
  read: text => (Number.isNaN(readPassMark(text)) ? undefined : readPassMark(text)),
};

/** A range for which "20" and "up to 20" mean from its lowest number to 20. */
function upTo(setting: Setting<unknown>): Setting<unknown> {
  const { min } = setting.accepts as { min: number };
  const read = (text: string): unknown => setting.read(`${min}-${text.replace(/^(up to|within)\s*/i, '')}`);
  return { ...setting, read: text => read(text) ?? setting.read(text) };
}

/** Every parameter that the builder's address takes for a game: those of `play.html`, and those of a package. */
function addressSettings(game: GameName): Settings {
  return { ...settingsOf(game), ...(definitionOf(game).marking && { 'pass-mark': passMark }), 'keep-open': flag };
}

/** The same parameters, read as they are typed into the form. */
export function draftSettings(game: GameName): Settings {
  const settings = addressSettings(game);
  const ranges = Object.entries(teacherWordsOf(game).settings).flatMap(([key, words]) =>
    words?.upTo ? attributeName(key) : [],
  );
  return { ...settings, ...Object.fromEntries(ranges.map(name => [name, upTo(settings[name])])) };
}

/** A value of an address as the form holds it. */
function formText(setting: Setting<unknown>, text: string): string {
  const { kind } = setting.accepts;
  // In a draft, empty text means unset. So a flag with no value in the address is stored as `true`.
  if (kind === 'flag') return text.trim() || 'true';
  // `sums=20` in an address is 20–20, and must stay so in a form that reads 20 as 0–20.
  const span = kind === 'range' && readSetting(setting, text);
  return span ? written(setting, span) : text;
}

/** The draft that an address holds. Without a game, it is of the first that the builder offers. */
export function draftIn(query: string): Draft {
  const game = gameIn(query) ?? OFFERED_GAMES[0];
  const settings = addressSettings(game);
  const given = Object.entries(readQuery(query, Object.keys(settings)));
  return { game, params: Object.fromEntries(given.map(([name, text]) => [name, formText(settings[name], text)])) };
}

/** The query of a draft's address, without its question mark. */
export function queryOf(draft: Draft): string {
  return writeQuery({ game: draft.game, ...tidyParams(draft) });
}

// Each part of the form asks for the errors, and finding them can mean a search for a mystery chain.
const knownErrors = new WeakMap<Draft, readonly SettingError[]>();

/** Each value of a draft that cannot be used. */
export function errorsOf(draft: Draft): readonly SettingError[] {
  const errors = knownErrors.get(draft) ?? errorsIn(draft.game, tidyParams(draft), draftSettings(draft.game));
  knownErrors.set(draft, errors);
  return errors;
}

function written({ accepts }: Setting<unknown>, value: unknown): string {
  if (Array.isArray(value)) return value.join({ range: '-', symbols: ' ' }[accepts.kind as string] ?? ',');
  if (typeof value !== 'object') return String(value);
  const { width, height } = value as { width: number; height: number };
  return width === height ? `${width}` : `${width}x${height}`;
}

/** The values that the draft's game takes, each in its plainest form. One that cannot be read stays as typed. */
export function tidyParams({ game, params }: Draft): Params {
  const entries = Object.entries(draftSettings(game)).flatMap(([name, setting]) => {
    const typed = params[name]?.trim();
    if (!typed) return [];
    const value = readSetting(setting, typed);
    return [[name, value === undefined ? typed : written(setting, value)]];
  });
  return Object.fromEntries(entries);
}

/** Whether two games give the same name to settings that accept different things, as with `operations`. */
function differsByGame(name: string): boolean {
  const accepted = GAME_NAMES.flatMap(game => draftSettings(game)[name]?.accepts ?? []);
  return new Set(accepted.map(accepts => JSON.stringify(accepts))).size > 1;
}

/** The draft for another game. It keeps each value that means the same in every game. */
export function withGame({ params }: Draft, game: GameName): Draft {
  return { game, params: Object.fromEntries(Object.entries(params).filter(([name]) => !differsByGame(name))) };
}

/** The draft after a change to some values. */
export function withValues({ game, params, replaced }: Draft, values: Params): Draft {
  const before = Object.fromEntries(Object.keys(values).map(name => [name, params[name] ?? '']));
  return { game, params: { ...params, ...values }, replaced: { ...replaced, ...before } };
}
