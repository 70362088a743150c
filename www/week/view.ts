import { html, nothing, type TemplateResult } from 'lit/html.js';
import { describeFaults } from '../../src/storage/progress/describe-faults';
import { button } from '../shared/button';
import { badLinkCard } from '../shared/cards';
import { liveText } from '../shared/page';
import { icon } from './icons';
import { pupilBadge, pupilTiles, taskList } from './lists';
import type { PupilWork } from './pupil-work';
import type { WeekActions, WeekState } from './state';

const isGameOver = ({ screen }: WeekState): boolean =>
  screen.name === 'game' && !!screen.game.result && !screen.game.isPlaying;

/** The way back to the list. After a game it is the main button. */
function backButton(state: WeekState, { pupil }: PupilWork, actions: WeekActions): TemplateResult {
  return html`
    <button type="button" class="to-tasks ${isGameOver(state) ? 'main' : ''}" @click=${() => actions.go(pupil, 'tasks')}>
      ${icon('back')}<span>${liveText(state.i18n.text('dailyWeek'))}</span>
    </button>
  `;
}

/** What has gone wrong with a game or with storage. */
function noticeBar({ i18n, screen, faults }: WeekState, work: PupilWork, actions: WeekActions): TemplateResult {
  const gameNotice = screen.name === 'game' && screen.game.notice;
  // Daily practice reports its own faults, and both it and the hand-in screen offer their own file.
  const notices = [gameNotice && i18n.text(gameNotice), screen.name !== 'practice' && describeFaults(i18n, faults)];
  const offersFile = faults.length > 0 && work.hasResults && !('element' in screen);
  return html`
    <div class="notices">
      <p class="notice" role="status">${liveText(notices.filter(Boolean).join(' '))}</p>
      ${offersFile ? button(i18n.text('playSaveFile'), () => actions.saveFile(work), 'quiet') : nothing}
    </div>
  `;
}

/** Who is working, on each of their screens. */
function header(state: WeekState, work: PupilWork, actions: WeekActions): TemplateResult {
  const { week, i18n, screen } = state;
  const isList = screen.name === 'tasks';
  return html`
    <header class=${isList ? 'large' : isGameOver(state) ? 'over' : nothing}>
      <div class="bar">
        ${isList ? nothing : backButton(state, work, actions)}
        <p class="who">${pupilBadge(i18n, work.pupil)}</p>
        ${isList && week.pupils.length > 1 ? button(i18n.text('weekNotYou'), () => actions.leave()) : nothing}
      </div>
      ${isList || screen.name === 'bad-task' ? nothing : html`<h1 class="unseen">${liveText(i18n.text('dailyWeek'))}</h1>`}
      ${noticeBar(state, work, actions)}
    </header>
  `;
}

function content(state: WeekState, actions: WeekActions): unknown {
  const { i18n, screen } = state;
  switch (screen.name) {
    case 'starting':
      return nothing;
    case 'loading':
      return html`<progress aria-label=${i18n.text('dailyWeek')}></progress>`;
    case 'bad-link':
    case 'bad-task':
      return badLinkCard(i18n, screen.faults);
    case 'pupils':
      return pupilTiles(state, actions);
    case 'tasks':
      return taskList(state, screen.work, actions);
    case 'game':
      return screen.game.element;
    default:
      return screen.element;
  }
}

/** The whole page: the header, any files that are missing, and the screen. */
export function weekView(state: WeekState, actions: WeekActions): unknown[] {
  const { i18n, screen, missingFiles } = state;
  const missing = i18n.text('playNotLoaded', { file: [...missingFiles].sort().join(', ') });
  return [
    'work' in screen ? header(state, screen.work, actions) : nothing,
    missingFiles.length > 0 ? html`<p class="notice wrong" role="alert">${liveText(missing)}</p>` : nothing,
    content(state, actions),
  ];
}
