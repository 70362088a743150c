import { markingFor } from '../../src/engine/games/marking';
import type { GameName } from '../../src/engine/games/names';
import { PASS_MARK } from '../../src/engine/settings/pass-mark';
import { attributeName } from '../../src/engine/settings/read-settings';
import { flag, type Setting } from '../../src/engine/settings/readers';
import { checkingTopics } from '../../src/engine/topics/check-topics';
import { teacherTextsOf } from '../../src/locales/teacher';
import { settingsOf } from '../shared/activity';
import type { Settings } from '../shared/read-link';

/** A field for text, since people type `70 %` and `66,5`. */
const passMark: Setting<number | null> = { ...PASS_MARK, accepts: { kind: 'text', max: 20 } };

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
