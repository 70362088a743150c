import { msg, str } from '@lit/localize';
import type { Params } from '../../src/browser/query';
import { WORKSHEET_SETTINGS } from '../../src/engine/games/worksheet-settings';
import { checkingQuestions } from '../../src/engine/topics/any-questions';
import { flag } from '../../src/engine/settings/readers';
import { readSetting } from '../../src/engine/settings/read-settings';
import type { GameName } from '../../src/engine/games/names';
import { PAPER_GAMES } from '../../src/locales/teacher';
import { teacherLanguage } from '../../src/locales/teacher/language';
import { teacherI18n, gameTitle } from '../../src/locales/teacher/phrases';
import { errorsIn, GAME_SETTING, gameIn, settingsOf } from '../shared/activity';
import { withDefaultLanguage } from '../shared/default-language';
import { explainFault } from '../shared/explain-link';
import { misspellingsIn } from '../shared/misspellings';
import { readLink, type LinkFault, type Settings } from '../shared/read-link';

/** What the address of `sheet.html` asks for. */
export interface SheetAddress {
  readonly game: GameName;
  readonly params: Params;
  /** Why it cannot be printed, in sentences. */
  readonly faults: readonly string[];
}

/** Every parameter that `sheet.html` takes for a game, beside `game`. */
export function sheetSettings(game: GameName): Settings {
  return checkingQuestions({ ...settingsOf(game), versions: WORKSHEET_SETTINGS.versions });
}

/** Reads the page's address. Without a game it is of the first that has a worksheet. */
export function readSheetAddress(): SheetAddress {
  const query = location.search + location.hash;
  const game = gameIn(query) ?? PAPER_GAMES[0];
  const settings = sheetSettings(game);
  const all = { game: GAME_SETTING, ...settings };
  const link = readLink(query, all);
  // A link that the site wrote has its language in it, or else is in English.
  const { game: named, ...params } = link.isChecked ? link.params : withDefaultLanguage(link.params);
  const explain = (fault: LinkFault): string[] => explainFault(teacherLanguage(), fault);
  if (link.cut) return { game, params, faults: explain(link.cut) };
  const hasPaper = readSetting(GAME_SETTING, named) !== undefined && PAPER_GAMES.includes(game);
  const faults = [
    ...(hasPaper
      ? []
      : [
          msg(str`Only ${teacherI18n.list(PAPER_GAMES.map(gameTitle))} has a worksheet, and “game” names another.`, {
            desc: 'Holds a game’s title. Keep “game”, which is a part of the address.',
          }),
        ]),
    ...[...misspellingsIn(link.suspects, all), ...errorsIn(game, params, settings)].flatMap(explain),
    ...(readSetting(flag, params.adaptive)
      ? [
          msg('“adaptive” cannot go on paper, since each question depends on the answers before it.', {
            desc: 'Keep “adaptive”, which is a part of the address',
          }),
        ]
      : []),
  ];
  return { game, params, faults };
}
