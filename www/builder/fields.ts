import { msg } from '@lit/localize';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { SHEET_SETTINGS } from '../../src/engine/games/worksheet-settings';
import { withOthers } from '../../src/engine/settings/read-settings';
import type { Builder } from './builder';
import { clashNotes } from './clash-view';
import { control } from './controls';
import { errorsOf, tidyParams, type Draft } from './draft';
import { draftSettings } from './draft-settings';
import { describeSettingError, labelOf, sectionsOf, type Sections } from './labels';
import { isListed } from './own-list-order';
import { ownListView } from './own-list-view';
import { pickedView } from './picked-view';
import { REPLACED_BY_TOPICS, SOURCES } from './sources';
import type { BuilderState } from './state';

/** The settings that change a worksheet. */
const ON_PAPER = [...Object.keys(SHEET_SETTINGS), 'symbols', 'title', 'lang'];

/** The settings of a draft's source, then those of other sources that its address has set. */
function sourceSettings({ game, source, params, list }: Draft): string[] {
  const { what } = sectionsOf(game);
  // Pressing "Tables check" has set the preset, and only a list has an order.
  const own = source === 'check' ? [] : SOURCES[source].settings.filter(name => name !== 'order' || list.text.trim());
  const unused = ['order', ...(source === 'topics' ? REPLACED_BY_TOPICS : SOURCES[source].settings)];
  const others = what.filter(name => name in params && !unused.includes(name));
  return [...new Set([...own, ...others])].filter(name => what.includes(name));
}

/** The settings that a part of the form shows. One with an error is never hidden. */
function shownIn(section: keyof Sections, { draft, onPaper }: BuilderState): string[] {
  const all = sectionsOf(draft.game)[section];
  const isChoosing = tidyParams(draft).answers === 'choose';
  const applies = (name: string): boolean => (onPaper ? ON_PAPER.includes(name) : !(isChoosing && name === 'keypad'));
  const wanted = (section === 'what' ? sourceSettings(draft) : all).filter(applies);
  return [...new Set([...wanted, ...all.filter(name => errorsOf(draft).some(({ setting }) => setting === name))])];
}

/** The controls of one part of the form. Another game gets new controls, so none keeps a caret or an undo history. */
export function fieldsIn(section: keyof Sections, state: BuilderState, builder: Builder): unknown {
  const { draft, clashes } = state;
  const { game, params, replaced, list } = draft;
  const settings = draftSettings(game);
  const errors = errorsOf(draft);
  const tidy = tidyParams(draft);
  const fieldFor = (name: string): unknown => {
    const error = errors.find(({ setting }) => setting === name);
    if (name === 'topics') return pickedView(draft, error, builder);
    const field = control({
      ...labelOf(game, name),
      name,
      setting: withOthers(settings[name], tidy),
      text: name === 'facts' ? list.text : (params[name] ?? ''),
      replacedText: replaced?.[name] ?? '',
      error: error ? describeSettingError(draft, error) : '',
      onChange: text => builder.setValues({ [name]: text }),
      ...(name === 'questions' && isListed(draft) && !list.stored && { unset: msg('Your whole list') }),
      ...(name === 'facts' && ownListView(draft, builder)),
    });
    const own = clashes.filter(({ beside }) => beside.includes(name));
    return [field, clashNotes(own, builder, `#${name}, [name="${name}"]`)];
  };
  return keyed(
    game,
    repeat(shownIn(section, state), name => name, fieldFor),
  );
}
