import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import { localReason } from '../../src/browser/site-links';
import { copyField } from '../../src/browser/copy-text';
import { enBasics, enSteps } from '../../src/locales/english/basics';
import { enFactMap } from '../../src/locales/english/fact-map';
import { enPlayer } from '../../src/locales/english/player';
import { enPracticePage } from '../../src/locales/english/practice-page';
import { enPupil } from '../../src/locales/english/pupil';
import { enTopics } from '../../src/locales/english/topics';
import { schoolYear } from '../../src/locales/school-year';
import { topicName } from '../../src/locales/topic-name';
import { translatorFor } from '../../src/locales/translator';
import { button } from '../shared/button';
import { badLinkCard } from '../shared/cards';
import { liveText } from '../shared/page';
import { TOPIC_IDS, TOPICS_BY_YEAR, writeLink, type Link } from './link';
import { panelsScript } from './panels-script';

const ENGLISH = { ...enBasics, ...enSteps, ...enPlayer, ...enPupil, ...enPracticePage, ...enTopics, ...enFactMap };

let ticked: readonly string[] | undefined;

function linkMaker(box: HTMLElement, lang: string, link: Link, isCopied: boolean = false): void {
  const i18n = translatorFor(ENGLISH, lang);
  const { text } = i18n;
  const topics = ticked ?? link.topics ?? [];
  const choice = (id: string, label: string): TemplateResult => {
    const toggle = (): void => {
      ticked = TOPIC_IDS.filter(each => topics.includes(each) !== (each === id));
      linkMaker(box, lang, link);
    };
    return html`<label><input type="checkbox" .checked=${topics.includes(id)} @change=${toggle} />${liveText(label)}</label>`;
  };
  const year = ([id, members]: [string, readonly string[]], index: number): TemplateResult => html`
    <details ?open=${[id, ...members].some(each => link.topics?.includes(each))}>
      <summary>${liveText(text('mapAges', schoolYear(index + 1)))}</summary>
      <div class="choices">${choice(id, text('dailyWholeYear'))}${members.map(each => choice(each, topicName(i18n, each)))}</div>
    </details>
  `;
  const copy = async (): Promise<void> =>
    linkMaker(box, lang, link, await copyField(box.querySelector('#link') as HTMLTextAreaElement));
  // A link in English leaves the language to each child's device.
  const address = writeLink({ topics, lang: i18n.lang.split('-')[0] === 'en' ? null : i18n.lang, theme: link.theme });
  const content = html`
    <h3>${liveText(text('dailyLink'))}</h3>
    <div>${Object.entries(TOPICS_BY_YEAR).map(year)}</div>
    <textarea id="link" readonly dir="ltr" rows="3" aria-label=${text('dailyLink')} .value=${address}></textarea>
    ${localReason(address) ? html`<p>${liveText(text('dailyLinkLocal'))}</p>` : nothing} ${button(text('dailyCopy'), copy)}
    <p role="status">${liveText(isCopied ? text('dailyCopied') : '')}</p>
  `;
  render(content, box);
}

panelsScript.mathGamePanels = {
  linkMaker,
  badLink(box, lang, faults, goOn) {
    const i18n = translatorFor(ENGLISH, lang);
    const next = (): void => {
      render(nothing, box);
      goOn();
    };
    render(badLinkCard(i18n, faults, button(i18n.text('next'), next)), box);
  },
};
