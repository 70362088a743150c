// The panel in which work is set: the groups, the form, and the latest week's links.
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { copyField } from '../../../src/browser/copy-text';
import { localReason } from '../../../src/browser/site-links';
import { groupBy } from '../../../src/engine/core/group-by';
import { button } from '../../shared/button';
import { liveText } from '../../shared/page';
import { postLinks } from '../../shared/post-links';
import { weekLink } from '../../shared/week-link';
import { firstNamesOf } from '../markbook/first-names';
import { isolated } from '../markbook/names';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import { lengthFault, openPlan, printWeek } from '../page/week-actions';
import { byGroup, groupName } from '../report/listed-pupils';
import { hasTask, isOutdated, latestWeek, weekFor, type WeekWork } from '../report/weeks';
import { taskName } from '../report/work-names';
import { collapsible, namesOf, note, redrawnFor } from './common';
import { groupsView } from './groups';
import { planView } from './week-plan';
import { qrPicture, setOn, WEEK_TITLE } from './week-sheets';

const warning = (text: string): TemplateResult => html`<p class="warning">${text}</p>`;

function tasksList({ report }: ClassState, pieces: readonly WeekWork[]): TemplateResult {
  const groups = [
    ...groupBy(
      pieces.flatMap(({ parts }) => parts),
      ({ group }) => group,
    ),
  ];
  const lines = groups
    .sort(([a], [b]) => byGroup(a, b))
    .map(([group, parts]) => {
      const tasks = parts.map(({ task = '' }) => isolated(taskName(task))).join(' · ');
      return html`<dt><bdi>${groupName(report.groupNames, group)}</bdi></dt><dd>${tasks}</dd>`;
    });
  return html`<dl>${lines}</dl>`;
}

/** A link with its QR code, a button that copies it, and anything `beside` that. */
function linkBox(id: string, label: string, link: string, page: ClassPage, beside: unknown): TemplateResult {
  const fault = lengthFault(link);
  if (fault) return warning(fault);
  const copy = async (): Promise<void> => {
    const isCopied = await copyField(document.getElementById(`${id}-link`) as HTMLInputElement);
    page.update({
      copied: {
        link,
        text: isCopied ? msg('Copied.') : msg('The text is selected. Copy it with Ctrl+C or ⌘C.'),
      },
    });
  };
  const { copied } = page.state;
  return html`
    <div class="link-box">
      <div>
        <label for="${id}-link">${label}</label>
        <input id="${id}-link" readonly dir="ltr" .value=${link} />
        <p class="buttons"><button type="button" id="copy-${id}" class="main" @click=${copy}>${msg('Copy link')}</button> <span role="status">${liveText(copied?.link === link ? copied.text : '')}</span></p>
        ${beside}
      </div>
      ${redrawnFor([link], () => qrPicture(link))}
    </div>
  `;
}

function weekView(state: ClassState, pieces: readonly WeekWork[], page: ClassPage): unknown {
  const { register } = state.report;
  const link = weekLink(weekFor(pieces, register), location.href);
  const idle = register.filter(pupil => !hasTask(pieces, pupil));
  const isLocal = localReason(location.href) !== null;
  const named = (): unknown => {
    const week = weekFor(pieces, register, firstNamesOf(register.map(({ name }) => name)));
    const advice = note(
      msg('Open this only on the class’s own tablets. Do not post it or pin it up: whoever has it can read the names.'),
    );
    return linkBox('named', msg('Link with first names on the tiles'), weekLink(week, location.href), page, advice);
  };
  const ways = html`
    ${isLocal ? nothing : html`<p class="buttons">${postLinks(link, WEEK_TITLE)}</p>`}
    <p class="buttons">
      <button type="button" id="print-door" @click=${() => printWeek(page, 'door')}>${msg('Print the sheet for the door')}</button>
      <button type="button" id="print-cards" @click=${() => printWeek(page, 'cards')}>${msg('Print pupils’ cards')}</button>
    </p>
    ${note(msg('The link holds each pupil’s settings. If you change one, post the link again.'))}
  `;
  return [
    redrawnFor([state.book.decisions], () => tasksList(state, pieces)),
    idle.length > 0 ? warning(msg(str`No task for: ${namesOf(idle)}.`, { desc: 'A list of pupils' })) : nothing,
    isOutdated(pieces, register)
      ? warning(
          msg(
            'The groups or the class list have changed since. Press “Correct this work” to set it for them as they are now.',
          ),
        )
      : nothing,
    isLocal
      ? warning(
          msg(
            'This site is only on your computer, so the link will not work for pupils. Put the site on a web host first.',
          ),
        )
      : nothing,
    state.isSaved || !state.fault
      ? nothing
      : warning(
          msg('Save a class file now. Only this class knows whose each tile is, and it is not kept on this device.'),
        ),
    linkBox('week', msg('Link for the whole class, without names'), link, page, ways),
    collapsible(page, 'named link', msg('For the class’s own tablets'), named),
    html`<p class="buttons">${button(msg('Correct this work'), () => openPlan(page, pieces), 'quiet')}</p>`,
  ];
}

function content(state: ClassState, page: ClassPage): TemplateResult {
  const { book, report, plan } = state;
  const pieces = latestWeek(book, report);
  const buttons = html`
    <p class="buttons">
      <button type="button" id="set-week" class="main" @click=${() => openPlan(page)}>${msg('Set this week’s work')}</button>
      ${button(msg('Add work done on paper'), () => page.update({ workDialog: { kind: 'paper', key: null } }))}
    </p>
  `;
  const latest = (): unknown =>
    collapsible(page, 'week', liveText(`${msg('Link and QR code')} · ${setOn(pieces)}`), () =>
      weekView(state, pieces, page),
    );
  return html`${groupsView(state, page)} ${plan ? planView(state, plan, page) : [buttons, pieces.length > 0 ? latest() : nothing]}`;
}

/** The whole panel. It needs a class list. */
export function weekPanel(state: ClassState, page: ClassPage): unknown {
  if (state.isPrinting) return nothing;
  const hint = note(msg('Add a class list above to put pupils into groups, and to set a week’s work behind one link.'));
  return html`<section id="week" class="panel screen-only"><h2>${msg('This week’s work')}</h2>${state.report.register.length > 0 ? content(state, page) : hint}</section>`;
}
