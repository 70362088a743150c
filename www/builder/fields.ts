import { keyed } from 'lit/directives/keyed.js';
import { nothing } from 'lit/html.js';
import { withOthers } from '../../src/engine/settings/read-settings';
import type { Builder } from './builder';
import { clashNotes } from './clash-view';
import { control } from './controls';
import { errorsOf, tidyParams } from './draft';
import { draftSettings } from './draft-settings';
import { describeSettingError, labelOf, sectionsOf, type Sections } from './labels';
import { isListed } from './own-list-order';
import { ownListView } from './own-list-view';
import type { BuilderState } from './state';

/** The controls of one part of the form. Another game gets new controls, so none keeps a caret or an undo history. */
export function fieldsIn(section: keyof Sections, { draft, clashes }: BuilderState, builder: Builder): unknown {
  const { game, params, replaced, list } = draft;
  const settings = draftSettings(game);
  const errors = errorsOf(draft);
  const tidy = tidyParams(draft);
  const controls = sectionsOf(game)[section].map(name => {
    // Only a list has an order.
    if (name === 'order' && !list.text.trim() && !errors.some(({ setting }) => setting === name)) return nothing;
    const error = errors.find(({ setting }) => setting === name);
    const field = control({
      ...labelOf(game, name),
      name,
      setting: withOthers(settings[name], tidy),
      text: name === 'facts' ? list.text : (params[name] ?? ''),
      replacedText: replaced?.[name] ?? '',
      error: error ? describeSettingError(draft, error) : '',
      onChange: text => builder.setValues({ [name]: text }),
      ...(name === 'questions' && isListed(draft) && !list.stored && { unset: 'Your whole list' }),
      ...(name === 'facts' && ownListView(draft, builder)),
    });
    const own = clashes.filter(({ beside }) => beside.includes(name));
    return [field, clashNotes(own, builder, `#${name}, [name="${name}"]`)];
  });
  return keyed(game, controls);
}
