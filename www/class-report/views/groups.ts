// Each listed pupil's group and settings.
import { msg, str } from '@lit/localize';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { range } from '../../../src/engine/core/numbers';
import { TIME_FACTORS } from '../../../src/engine/settings/extra-time';
import { plural } from '../../../src/locales/teacher/language';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import type { PupilSetting } from '../../../src/storage/class/markbook';
import { animalPicture } from '../../shared/animal';
import { liveText } from '../../shared/page';
import { isolated, tidyName } from '../markbook/names';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import {
  defaultGroupName,
  groupName,
  groupsIn,
  MAX_GROUPS,
  setForPupil,
  storeIds,
  type ListedPupil,
} from '../report/listed-pupils';
import { describeTime } from '../report/wording';
import { collapsible, DASH, fieldOf, nameOf, note } from './common';

/** How many groups are on offer at first. There is always one more than the class uses. */
const FIRST_GROUPS = 3;

/** A pupil's number and animal, as on their tile. */
export function tileOf({ number, animal }: ListedPupil): TemplateResult {
  return html`<span class="pupil-tile">${animalPicture(animal)}<b>${teacherI18n.number(number)}</b></span>`;
}

function pupilRow(pupil: ListedPupil, groups: readonly number[], page: ClassPage): TemplateResult {
  const { id, name, group, support } = pupil;
  const set = (setting: PupilSetting, value: string): void =>
    page.decide([...storeIds(page.state.report.register), ...setForPupil(pupil, setting, value)]);
  const choice = (number: number): TemplateResult => {
    const label = groupName(page.state.report.groupNames, number);
    return html`<label title=${label}><input type="radio" name="group-${id}" aria-label=${label} .checked=${live(number === group)} @change=${() => set('group', `${number || ''}`)} /><span aria-hidden="true">${number ? teacherI18n.number(number) : DASH}</span></label>`;
  };
  const flag = (setting: 'pictures' | 'speak', label: string): TemplateResult =>
    html`<label><input type="checkbox" .checked=${live(support[setting])} @change=${(event: Event) => set(setting, fieldOf(event).checked ? 'on' : '')} /> ${label}</label>`;
  const times = TIME_FACTORS.map(
    factor =>
      html`<option value=${factor === 1 ? '' : factor} .selected=${live(factor === support.timeFactor)}>${describeTime(factor) || msg('No extra time')}</option>`,
  );
  return html`
    <li>
      <div role="group" aria-label=${name}>
        <span class="who">${tileOf(pupil)} ${nameOf(pupil)}</span>
        <span class="group-choice" role="radiogroup" aria-label=${msg('Group')}>${[0, ...groups].map(choice)}</span>
        <span class="support">
          <select aria-label=${msg('Extra time')} @change=${(event: Event) => set('time', fieldOf(event).value)}>${times}</select>
          ${flag('pictures', msg('Pictures'))} ${flag('speak', msg('Read aloud'))}
        </span>
      </div>
    </li>
  `;
}

function nameField(group: number, { report }: ClassState, page: ClassPage): TemplateResult {
  const rename = (event: Event): void => page.decide([[`group-name:${group}`, tidyName(fieldOf(event).value)]]);
  const label = msg(str`Name of group ${group}`);
  return html`<label><b aria-hidden="true">${teacherI18n.number(group)}</b><input maxlength="30" size="12" autocomplete="off" aria-label=${label} placeholder=${defaultGroupName(group)} .value=${report.groupNames[group] ?? ''} @change=${rename} /></label>`;
}

/** The collapsible part in which pupils get their groups and settings. */
export function groupsView(state: ClassState, page: ClassPage): TemplateResult {
  const { register } = state.report;
  const used = [...groupsIn(register)].filter(([group]) => group > 0);
  const groups = range(1, Math.min(MAX_GROUPS, Math.max(FIRST_GROUPS, ...used.map(([group]) => group + 1))));
  const sizes = used.map(([group, { length: count }]) =>
    plural(msg('{group}: {count, plural, one {# pupil} other {# pupils}}'), {
      group: isolated(groupName(state.report.groupNames, group)),
      count,
    }),
  );
  const content = (): unknown => [
    note(
      msg(
        'Give each pupil a group, and any extra time, pictures or reading aloud. These hold every week. Pupils never see a group’s name.',
      ),
    ),
    html`<p class="buttons group-names">${groups.map(group => nameField(group, state, page))}</p>`,
    html`<ul class="register">${repeat(
      register,
      ({ id }) => id,
      pupil => pupilRow(pupil, groups, page),
    )}</ul>`,
    sizes.length > 0 ? note(liveText(sizes.join(' · '))) : nothing,
  ];
  return html`<div id="groups">${collapsible(page, 'groups', msg('Groups and pupils’ settings'), content)}</div>`;
}

/** A box to tick for each group of the class, in a form. A class without groups gets none. */
export function groupBoxes({ report }: ClassState, ticked: readonly (number | null)[]): unknown {
  const groups = [...groupsIn(report.register).keys()];
  if (!groups.some(Boolean)) return nothing;
  const box = (group: number): TemplateResult =>
    html`<label><input type="checkbox" name="group" value=${group} ?checked=${ticked.includes(group)} /> <bdi>${groupName(report.groupNames, group)}</bdi></label>`;
  const offered = new Set([...groups, ...ticked.flatMap(group => group ?? [])]);
  return html`<fieldset><legend>${msg('Set for')}</legend>${[...offered].map(box)}${note(msg('With none ticked, it is for the whole class.'))}</fieldset>`;
}
