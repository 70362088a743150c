import { integer, type Setting } from '../../src/engine/readers';
import type { GameName } from '../../src/engine/session';
import { readSetting } from '../../src/engine/settings';
import { gameIn, problemsIn, settingsOf, type Problem, type Settings } from '../shared/activity';
import { readQuery, type Params } from '../shared/query';

/** What the teacher has chosen so far. Its values are as typed, so they may be wrong. */
export interface Draft {
  readonly game: GameName;
  readonly params: Params;
}

const PASS_MARK = integer(0, 100, null);

/** A percentage, typed with or without its sign. */
const passMark: Setting<number | null> = { ...PASS_MARK, read: text => PASS_MARK.read(text.replace(/[%％]/, '')) };

/** Every parameter that the builder takes for a game: those of `play.html`, and a pass mark where there is a mark. */
export function draftSettings(game: GameName): Settings {
  return { ...settingsOf(game), ...(game !== 'mystery-number' && { 'pass-mark': passMark }) };
}

/** The draft that an address holds. Without a game it is the race. */
export function draftIn(query: string): Draft {
  const game = gameIn(query) ?? 'mathmatic-race';
  const settings = draftSettings(game);
  const given = Object.entries(readQuery(query, Object.keys(settings)));
  // In a draft, empty means unset, so a flag that is merely present needs a word.
  const params = given.map(([name, text]) => [
    name,
    settings[name].accepts.kind === 'flag' ? text.trim() || 'true' : text,
  ]);
  return { game, params: Object.fromEntries(params) };
}

/** Each value of a draft that cannot be used. */
export function problemsOf(draft: Draft): Problem[] {
  return problemsIn(draft.game, tidyParams(draft), draftSettings(draft.game));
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

/** The draft for another game. The race and the trick mean different things by `operations`. */
export function withGame({ params }: Draft, game: GameName): Draft {
  return { game, params: { ...params, operations: '' } };
}
