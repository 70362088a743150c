import { integer, flag } from '../../src/engine/settings/readers';
import { readSetting } from '../../src/engine/settings/read-settings';
import type { GameName } from '../../src/engine/games/lookup';
import { describeError } from '../../src/locales/errors';
import { PAPER_GAMES } from '../../src/locales/teacher';
import { english, gameTitle } from '../../src/locales/teacher/phrases';
import { errorsIn, gameIn, settingsOf, type Settings } from '../shared/activity';
import { readQuery, type Params } from '../shared/query';
import { MOST_VERSIONS } from '../worksheet/worksheet';

/** How many orders of the questions to print. */
export const VERSIONS = integer(1, MOST_VERSIONS, 1);

/** What the address of `sheet.html` asks for. */
export interface SheetAddress {
  readonly game: GameName;
  readonly params: Params;
  /** Why it cannot be printed, in sentences. */
  readonly faults: readonly string[];
}

/** Every parameter that `sheet.html` takes for a game, beside `game`. */
export function sheetSettings(game: GameName): Settings {
  return { ...settingsOf(game), versions: VERSIONS };
}

/** Reads an address. Without a game it is of the first that has a worksheet. */
export function readSheetAddress(query: string): SheetAddress {
  const named = readQuery(query, ['game']).game?.trim() ? gameIn(query) : PAPER_GAMES[0];
  const game = named ?? PAPER_GAMES[0];
  const settings = sheetSettings(game);
  const params = readQuery(query, Object.keys(settings));
  const hasPaper = named !== null && PAPER_GAMES.includes(named);
  const faults = [
    ...(hasPaper
      ? []
      : [`Only ${english.list(PAPER_GAMES.map(gameTitle))} has a worksheet, and “game” names another.`]),
    ...errorsIn(game, params, settings).map(error => describeError(english, error)),
    ...(readSetting(flag, params.adaptive)
      ? ['“adaptive” cannot go on paper, since each question depends on the answers before it.']
      : []),
  ];
  return { game, params, faults };
}
