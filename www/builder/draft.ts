import { GAME_NAMES, type GameName } from '../../src/engine/games/lookup';
import { readSetting } from '../../src/engine/settings/read-settings';
import { flag, type Setting } from '../../src/engine/settings/readers';
import { OFFERED_GAMES, teacherWordsOf } from '../../src/locales/teacher';
import { activityOf, errorsIn, gameIn, type SettingError } from '../shared/activity';
import { readQuery, writeQuery, type Params } from '../shared/query';
import { addressSettings, draftSettings } from './draft-settings';

/** What the teacher has chosen so far. Its values are as typed, so they may be wrong. */
export interface Draft {
  readonly game: GameName;
  readonly params: Params;
  /** Each value as it was before its last change. Unticking "No timer" brings the seconds back from here. */
  readonly replaced?: Params;
}

/** A value of an address as the form holds it. */
function formText(setting: Setting<unknown>, text: string): string {
  const { kind } = setting.accepts;
  // In a draft, empty text means unset. So a flag with no value in the address is stored as `true`.
  if (kind === 'flag') return text.trim() || 'true';
  if (kind === 'facts') return text.replace(/,(?=\d)/g, ', ');
  // `sums=20` in an address is 20–20, and must stay so in a form that reads 20 as 0–20.
  const span = kind === 'range' && readSetting(setting, text);
  return span ? written(setting, span) : text;
}

/** The draft of a new activity, with some values set. */
export function newDraft(game: GameName, params: Params): Draft {
  return { game, params: { ...teacherWordsOf(game).newActivity, ...params } };
}

/** The draft that an address holds. Without a game, it is of the first that the builder offers. */
export function draftIn(query: string): Draft {
  const named = gameIn(query);
  const game = named ?? OFFERED_GAMES[0];
  const settings = addressSettings(game);
  const given = Object.entries(readQuery(query, Object.keys(settings)));
  const params = Object.fromEntries(given.map(([name, text]) => [name, formText(settings[name], text)]));
  // An address that sets up a game is of an activity that exists already, and must keep its questions.
  const isSetUp = named !== null || Object.keys(activityOf(game, params).attributes).length > 0;
  return isSetUp ? { game, params } : newDraft(game, params);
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

/** Whether a value means the same after a change of game. Two games may give one name to different things, as with `operations`. */
function carriesOver(name: string, from: GameName, to: GameName): boolean {
  const accepted = (games: readonly GameName[]): number =>
    new Set(games.flatMap(game => JSON.stringify(draftSettings(game)[name]?.accepts) ?? [])).size;
  return accepted([from, to].every(game => name in draftSettings(game)) ? [from, to] : GAME_NAMES) <= 1;
}

/** The draft for another game. It keeps each value that means the same there. */
export function withGame({ game: from, params }: Draft, game: GameName): Draft {
  return newDraft(game, Object.fromEntries(Object.entries(params).filter(([name]) => carriesOver(name, from, game))));
}

/** The draft after a change to some values. */
export function withValues({ game, params, replaced }: Draft, values: Params): Draft {
  const before = Object.fromEntries(Object.keys(values).map(name => [name, params[name] ?? '']));
  return { game, params: { ...params, ...values }, replaced: { ...replaced, ...before } };
}

/** Whether a flag is on in some parameters. */
export function isOn(params: Params, name: string): boolean {
  return readSetting(flag, params[name]) === true;
}
