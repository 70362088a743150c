import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { localReason } from '../../../src/browser/site-links';
import { readSheets } from '../../../src/engine/games/worksheet';
import { enLabels } from '../../../src/locales/english/labels';
import { plural } from '../../../src/locales/teacher/language';
import { translatorFor } from '../../../src/locales/translator';
import type { SheetSettings } from '../../../src/types';
import { boardLink } from '../../shared/board-link';
import { button } from '../../shared/button';
import { languageName, languageNames } from '../../shared/language-names';
import { linkTo } from '../../shared/links';
import { liveText } from '../../shared/page';
import { LOCAL_CODE_WARNING } from '../../shared/worksheet';
import type { ClassPage } from '../page/class-page';
import { chooseSheets, closeSheets, printSheets, pupilsLanguage, sheetFiles } from '../page/printing';
import type { SheetChoice } from '../page/state';
import { MAX_PRACTISED, practiceOn } from '../report/practice';
import { byName } from '../report/people';
import type { Pupil } from '../report/pupils';
import type { ClassReport } from '../report/report';
import { kindsOf, type SkillKinds } from '../report/wording';
import { namesOf, note, redrawnFor } from './common';

const MAX_NAME_LENGTH = 100;

const QUIZ_LABELS: Record<SkillKinds, string> = {
  facts: msg('Make a quiz of the weakest facts'),
  topics: msg('Make a quiz of the weakest topics'),
  both: msg('Make a quiz of the weakest topics and facts'),
};

const SHEET_COUNTS: Record<SkillKinds, string> = {
  facts: msg(
    '{count, plural, one {# sheet} other {# sheets}}, each on the facts that its pupil most needs. The answers come last.',
  ),
  topics: msg(
    '{count, plural, one {# sheet} other {# sheets}}, each on the topics that its pupil most needs. A topic gets fresh questions. The answers come last.',
  ),
  both: msg(
    '{count, plural, one {# sheet} other {# sheets}}, each on the topics and facts that its pupil most needs. A topic gets fresh questions. The answers come last.',
  ),
};

const NO_WEAKNESSES: Record<SkillKinds, (names: string) => string> = {
  facts: names => msg(str`No weak facts, so no sheet: ${names}.`),
  topics: names => msg(str`No weak topics, so no sheet: ${names}.`),
  both: names => msg(str`No weak topics and facts, so no sheet: ${names}.`),
};

/** The ways from the class's weak facts and topics to more practice. */
export function practiceButtons({ needs, tries }: ClassReport, page: ClassPage): TemplateResult {
  const skills = needs.slice(0, MAX_PRACTISED).map(({ skill }) => skill);
  const seed = `practice-${tries.length}`;
  const lang = pupilsLanguage();
  // Without a name, its results could not be handed in to this report.
  const link = linkTo(practiceOn(skills, seed, { 'ask-name': 'true', lang }), location.href, 'build.html');
  const board = boardLink(practiceOn(skills, seed, { lang }), location.href);
  // A new tab, since leaving would lose a class that is not saved.
  return html`
    <p class="buttons screen-only">
      <button type="button" id="print-sheets" @click=${() => printSheets(page)}>${msg('Print a sheet for each pupil')}</button>
      <a class="button" href=${link} target="_blank">${QUIZ_LABELS[kindsOf(skills)]}</a>
      <a class="button" href=${board} target="_blank">${msg('Put these on the board')}</a>
    </p>
  `;
}

function sheetFor({ name, weaknesses }: Pupil, { lang, seed }: SheetChoice): SheetSettings {
  const activity = practiceOn(weaknesses, seed, { seed, lang });
  // A name from a class list may be longer than the element takes.
  const player = [...name].slice(0, MAX_NAME_LENGTH).join('');
  return { ...activity.attributes, player, link: linkTo(activity, location.href) };
}

function content({ pupils, absent }: ClassReport, choice: SheetChoice, heading: string): TemplateResult {
  const sorted = [...pupils].sort(byName);
  const sheets = sorted.filter(({ weaknesses }) => weaknesses.length > 0).map(pupil => sheetFor(pupil, choice));
  // One sheet that cannot be made must not stop the others.
  const printed = sheets.filter(sheet => readSheets(sheet, choice.seed).ok);
  const fluent = sorted.filter(({ weaknesses }) => weaknesses.length === 0);
  const kinds = kindsOf(pupils.flatMap(({ weaknesses }) => weaknesses));
  return html`
    <div class="screen-only">
      ${note(plural(SHEET_COUNTS[kinds], { count: printed.length }))}
      ${fluent.length > 0 ? note(NO_WEAKNESSES[kinds](namesOf(fluent))) : nothing}
      ${absent.length > 0 ? note(msg(str`No results yet, so no sheet: ${namesOf(absent)}.`)) : nothing}
      ${localReason(location.href) ? note(LOCAL_CODE_WARNING) : nothing}
    </div>
    <math-worksheet answer-key lang=${choice.lang || 'en'} heading=${heading} .sheets=${printed}></math-worksheet>
  `;
}

/** A worksheet for each pupil who has weak facts or topics. */
export function personalSheets(report: ClassReport, choice: SheetChoice, page: ClassPage): TemplateResult {
  const choose = ({ target }: Event): void =>
    chooseSheets(page, { ...choice, lang: (target as HTMLSelectElement).value });
  const options = Object.entries({ '': languageName('en'), ...languageNames() }).map(
    ([lang, name]) => html`<option value=${lang} .selected=${lang === choice.lang}>${name}</option>`,
  );
  const files = sheetFiles(page);
  void files.load(choice.lang);
  const heading = translatorFor(enLabels, choice.lang).text('practiseNext');
  return html`
    <h2 id="sheets-title" class="screen-only" tabindex="-1">${msg('A sheet for each pupil')}</h2>
    <p class="buttons screen-only">
      ${button(msg('Back to the class'), () => closeSheets(page))}
      <label>${msg('Language')} <select @change=${choose}>${options}</select></label>
      ${button(msg('Print'), () => print(), 'last')}
    </p>
    <p class="fault screen-only" role="status">${liveText(files.warning)}</p>
    ${redrawnFor([report, choice, heading], () => content(report, choice, heading))}
  `;
}
