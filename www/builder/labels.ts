import { msg } from '@lit/localize';
import type { GameName } from '../../src/engine/games/names';
import { settingsFor } from '../../src/engine/games/settings';
import { attributeName } from '../../src/engine/settings/read-settings';
import { describeError } from '../../src/locales/errors';
import { settingTextsOf, teacherTextsOf } from '../../src/locales/teacher';
import { teacherI18n } from '../../src/locales/teacher/phrases';
import type { SettingTexts } from '../../src/locales/teacher/teacher-texts';
import type { SettingError } from '../shared/activity';
import { capitalised } from '../shared/capitalised';
import { languageName, languageNames } from '../shared/language-names';
import { THEME_NAMES } from '../shared/theme-names';
import type { Draft } from './draft';
import { draftSettings } from './draft-settings';
import { describeRefusal } from './own-list-notes';
import { hasSource, SOURCE_SETTINGS } from './sources';

/** The texts for the settings of the page around the game, by parameter. */
const PAGE_LABELS: Readonly<Record<string, SettingTexts>> = {
  title: { label: msg('Title'), unset: msg('Such as: Week 3 homework') },
  lang: {
    label: msg('Language'),
    unset: languageName('en'),
    options: languageNames(),
    short: true,
  },
  theme: { label: msg('Look'), unset: msg('Standard'), options: THEME_NAMES, short: true },
  'ask-name': {
    label: msg('Ask for a name, and end on “Hand in”'),
    hint: msg('Each pupil gets a code that you scan or paste into your class report. A SCORM package needs no name.'),
  },
  'pass-mark': {
    label: msg('Pass mark (%)'),
    unset: msg('None'),
    accepts: msg('a number from 0 to 100, such as 70 or 66.5', { desc: 'Follows “… must be”.' }),
  },
  'keep-open': {
    label: msg('Keep open for practice'),
    hint: msg(
      'The gradebook gets the best mark, but the activity never completes, so pupils can come back day after day.',
    ),
  },
};

/** The parameters that the builder shows in each part of its form. */
export type Sections = Readonly<Record<'what' | 'main' | 'page' | 'more' | 'mark', readonly string[]>>;

const PAGE_SECTION = ['title', 'lang', 'theme', 'ask-name'];

/** Where the form shows each of a game's parameters. */
export function sectionsOf(game: GameName): Sections {
  const names = Object.keys(draftSettings(game));
  const what = hasSource(game, 'topics') ? SOURCE_SETTINGS.filter(name => names.includes(name)) : [];
  const main = teacherTextsOf(game).mainSettings.map(attributeName);
  const mark = names.filter(name => name === 'pass-mark' || name === 'keep-open');
  const more = names.filter(name => ![...what, ...main, ...PAGE_SECTION, ...mark].includes(name));
  return { what, main, page: PAGE_SECTION, more, mark };
}

/** The texts for one of a game's parameters. */
export function labelOf(game: GameName, name: string): SettingTexts {
  const key = Object.keys(settingsFor(game)).find(known => attributeName(known) === name);
  return (key ? settingTextsOf(game, key) : PAGE_LABELS[name]) ?? { label: capitalised(name) };
}

/** An error as a sentence that names the setting as the form does, or the line of a list. */
export function describeSettingError({ game, list }: Draft, error: SettingError): string {
  if (error.setting === 'facts') return describeRefusal(list);
  const { label: setting, accepts } = labelOf(game, error.setting);
  return accepts
    ? teacherI18n.text('errorSetting', { setting, accepts })
    : describeError(teacherI18n, { ...error, setting });
}
