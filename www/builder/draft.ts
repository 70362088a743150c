import { GAME_NAMES, type GameName } from '../../src/engine/games/names';
import { readSetting } from '../../src/engine/settings/read-settings';
import { flag, type Setting } from '../../src/engine/settings/readers';
import { OFFERED_GAMES, teacherTextsOf } from '../../src/locales/teacher';
import { activityOf, errorsIn, GAME_SETTING, gameIn, rulesOf, type SettingError } from '../shared/activity';
import { misspellingsIn } from '../shared/misspellings';
import { writeQuery, type Params } from '../shared/query';
import { readLink, type LinkFault } from '../shared/read-link';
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

/** Whether a draft is for practice, and not a test. Only the choices that can be read count. */
function isPractice(draft: Draft): boolean {
  const bad = errorsOf(draft).map(({ setting }) => setting);
  const readable = Object.entries(tidyParams(draft)).filter(([name]) => !bad.includes(name));
  const rules = rulesOf(draft.game, Object.fromEntries(readable));
  return !(rules.ok && teacherTextsOf(draft.game).isTest?.(rules.value));
}

/** Turns `teach` on when a draft becomes practice, and off when it becomes a test. Otherwise the teacher's choice stands. */
function withTeaching(draft: Draft, before?: Draft): Draft {
  const teaches = isPractice(draft);
  const wasChosen = before && 'teach' in { ...draftSettings(before.game), ...before.params };
  if (wasChosen && isPractice(before) === teaches) return draft;
  return { ...draft, params: { ...draft.params, teach: teaches ? 'true' : '' } };
}

/** The draft of a new activity, with some values set. `before` is the draft that they were taken from. */
export function newDraft(game: GameName, params: Params, before?: Draft): Draft {
  return withTeaching({ game, params: { ...teacherTextsOf(game).newActivity, ...params } }, before);
}

/** The draft that an address holds. Without a game, it is of the first that the builder offers. */
export function draftIn(query: string): Draft {
  const named = gameIn(query);
  const game = named ?? OFFERED_GAMES[0];
  const settings = addressSettings(game);
  const link = readLink(query, settings);
  const corrected = misspellingsIn(link.suspects, settings).map(({ setting, text }) => [setting, text]);
  const given = [...Object.entries(link.params), ...corrected];
  const params = Object.fromEntries(given.map(([name, text]) => [name, formText(settings[name], text)]));
  // An address that sets up a game is of an activity that exists already, and must keep its questions.
  const isSetUp = named !== null || Object.keys(activityOf(game, params).attributes).length > 0;
  return isSetUp ? { game, params } : newDraft(game, params);
}

/** The damage to a link that the form cannot show: a cut, or misspelt names. */
export function faultsIn(query: string): LinkFault[] {
  const settings = { game: GAME_SETTING, ...addressSettings(gameIn(query) ?? OFFERED_GAMES[0]) };
  const { cut, suspects } = readLink(query, settings);
  return cut ? [cut] : misspellingsIn(suspects, settings);
}

/** The parameters of a draft's address. */
export function addressParams(draft: Draft): Params {
  return { game: draft.game, ...tidyParams(draft) };
}

/** The query that "My activities" stores a draft under. It has no check. */
export function queryOf(draft: Draft): string {
  return writeQuery(addressParams(draft));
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
export function withGame(draft: Draft, game: GameName): Draft {
  const carriedOver = Object.entries(draft.params).filter(([name]) => carriesOver(name, draft.game, game));
  return newDraft(game, Object.fromEntries(carriedOver), draft);
}

/** The draft after a change to some values. */
export function withValues(draft: Draft, values: Params): Draft {
  const { game, params, replaced } = draft;
  const before = Object.fromEntries(Object.keys(values).map(name => [name, params[name] ?? '']));
  return withTeaching({ game, params: { ...params, ...values }, replaced: { ...replaced, ...before } }, draft);
}

/** Whether a flag is on in some parameters. */
export function isOn(params: Params, name: string): boolean {
  return readSetting(flag, params[name]) === true;
}
