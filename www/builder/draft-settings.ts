import { markingFor } from '../../src/engine/games/marking';
import type { GameName } from '../../src/engine/games/names';
import { attributeName } from '../../src/engine/settings/read-settings';
import { flag, type Setting } from '../../src/engine/settings/readers';
import { checkingTopics } from '../../src/engine/topics/check-topics';
import { readPassMark } from '../../src/lms/pass-mark';
import { teacherTextsOf } from '../../src/locales/teacher';
import { settingsOf } from '../shared/activity';
import type { Settings } from '../shared/read-link';

const passMark: Setting<number | null> = {
  accepts: { kind: 'text', max: 20 },
  fallback: null,
  read(text) {
    const mark = readPassMark(text);
    return Number.isNaN(mark) ? undefined : mark;
  },
};

/** A range for which "20" and "up to 20" mean from its lowest number to 20. */
function upTo(setting: Setting<unknown>): Setting<unknown> {
  const { min } = setting.accepts as { min: number };
  const read = (text: string): unknown => setting.read(`${min}-${text.replace(/^(up to|within)\s*/i, '')}`);
  return { ...setting, read: text => read(text) ?? setting.read(text) };
}

/** Every parameter that the builder's address takes for a game: those of `play.html`, and those of a package. */
export function addressSettings(game: GameName): Settings {
  return { ...settingsOf(game), ...(markingFor(game) && { 'pass-mark': passMark }), 'keep-open': flag };
}

/** The same parameters, read as they are typed into the form. */
export function draftSettings(game: GameName): Settings {
  const settings = checkingTopics(addressSettings(game));
  const ranges = Object.entries(teacherTextsOf(game).settings).flatMap(([key, texts]) =>
    texts?.upTo ? attributeName(key) : [],
  );
  return { ...settings, ...Object.fromEntries(ranges.map(name => [name, upTo(settings[name])])) };
}
