import { msg } from '@lit/localize';
import { guard } from 'lit/directives/guard.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { writeCheckedQuery } from '../../src/browser/link-check';
import { localReason } from '../../src/browser/site-links';
import type { Params } from '../../src/browser/query';
import { fitsQrCode } from '../../src/browser/qr-picture';
import { randomText } from '../../src/browser/random-text';
import { range } from '../../src/engine/core/numbers';
import { readSheets, type Sheet } from '../../src/engine/games/worksheet';
import { MAX_VERSIONS, SHEET_SETTINGS } from '../../src/engine/games/worksheet-settings';
import { orderId } from '../../src/engine/games/worksheet-versions';
import { readSetting } from '../../src/engine/settings/read-settings';
import { SEED } from '../../src/engine/settings/shared';
import { enTitles } from '../../src/locales/english/titles';
import { plural } from '../../src/locales/teacher/language';
import { teacherI18n } from '../../src/locales/teacher/phrases';
import { translatorFor } from '../../src/locales/translator';
import { activityOf, type Activity } from '../shared/activity';
import { button } from '../shared/button';
import { linkTo } from '../shared/links';
import { enableOffline } from '../shared/offline';
import { liveText, showPage, type Page } from '../shared/page';
import { LOCAL_CODE_WARNING, WorksheetFiles } from '../shared/worksheet';
import { readSheetAddress, type SheetAddress } from './address';

const files = new WorksheetFiles(() => page.update());

/** Changes some parameters, in the address too, so that a reload or a bookmark gives the same sheet. */
function change(
  { state, update }: Page<SheetAddress>,
  values: Params,
  step: 'pushState' | 'replaceState' = 'replaceState',
): void {
  const params = { ...state.params, ...values };
  history[step](null, '', `?${writeCheckedQuery({ game: state.game, ...params })}`);
  update({ params });
}

const newSeed = (): Params => ({ seed: randomText(4) });

function warningsFor(sheets: readonly Sheet[], link: string): string {
  const orders = new Set(sheets.map(({ questions }) => orderId(questions))).size;
  const hasCode = fitsQrCode(link);
  return [
    files.warning,
    orders < sheets.length &&
      plural(
        msg(
          'So few questions give only {count, plural, one {# order} other {# orders}}, and some versions are the same.',
          { desc: 'An order is a sequence of the questions' },
        ),
        { count: orders },
      ),
    !hasCode && msg('The link is too long for a QR code, so the sheet has none.'),
    hasCode && localReason(location.href) && LOCAL_CODE_WARNING,
  ]
    .filter(Boolean)
    .join(' ');
}

const builderLink = (href: string): TemplateResult => html`<a href=${href}>${msg('Change the activity')}</a>`;

function tools(page: Page<SheetAddress>, activity: Activity, count: number): TemplateResult {
  const choose = ({ target }: Event): void => change(page, { versions: (target as HTMLSelectElement).value });
  const options = range(1, MAX_VERSIONS).map(
    n => html`<option value=${n} .selected=${n === count}>${teacherI18n.number(n)}</option>`,
  );
  return html`
    <div class="tools">
      ${button(msg('Print'), () => print(), 'main')}
      <label>${msg('Versions')} <select id="versions" @change=${choose}>${options}</select></label>
      ${button(msg('New questions'), () => change(page, newSeed(), 'pushState'))}
      ${builderLink(linkTo(activity, location.href, 'build.html'))}
    </div>
  `;
}

/** The element, with those of the address's parameters that paper can use. */
function worksheet(params: Params, { title, lang }: Activity, link: string): HTMLElement {
  const element = document.createElement('math-worksheet');
  const chosen = Object.entries(params).filter(([name]) => name in SHEET_SETTINGS || name === 'symbols');
  const own = { heading: title, lang: lang ?? 'en', link: fitsQrCode(link) ? link : null, 'answer-key': '' };
  for (const [name, value] of [...chosen, ...Object.entries(own)]) {
    if (typeof value === 'string') element.setAttribute(name, value);
  }
  return element;
}

function sheetView(page: Page<SheetAddress>): unknown {
  const { game, params, faults } = page.state;
  const activity = activityOf(game, params);
  if (faults.length > 0) {
    // The builder gets the address as it is. A new check would hide that it was cut.
    return html`
      <div class="warning" role="alert"><h2>${msg('This worksheet cannot be made')}</h2>${faults.map(fault => html`<p>${fault}</p>`)}</div>
      <p>${builderLink(`build.html?game=${game}&${location.search.slice(1)}${location.hash}`)}</p>
    `;
  }
  const seed = readSetting(SEED, params.seed);
  const sheets = seed && readSheets(params, seed);
  if (!sheets || !sheets.ok) return nothing;
  const { title, lang } = activity;
  const link = linkTo(activity, location.href);
  void files.load(lang);
  document.title = title ?? translatorFor(enTitles, lang ?? 'en').text('quizTitle');
  return html`
    ${tools(page, activity, sheets.value.length)}
    <p class="warning screen-only" role="status">${liveText(warningsFor(sheets.value, link))}</p>
    ${guard([params], () => worksheet(params, activity, link))}
  `;
}

const page = showPage(document.querySelector('main') as HTMLElement, readSheetAddress(), sheetView);
if (page.state.faults.length === 0 && !readSetting(SEED, page.state.params.seed)) change(page, newSeed());
// Back from "New questions" returns to the sheet before, which may be the one that was handed out.
addEventListener('popstate', () => page.update(readSheetAddress()));
enableOffline();
