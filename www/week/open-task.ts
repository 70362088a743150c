// Loads what a task needs, and makes its element.
import type { SessionDetail } from '../../src/browser/events';
import { writeQuery, type Params } from '../../src/browser/query';
import type { MathPracticeElement } from '../../src/types/elements';
import type { Activity } from '../shared/activity';
import { needsChecks, readAddress } from '../shared/activity-address';
import { allFaults } from '../shared/bad-link-script';
import type { FileLoader } from '../shared/file-loader';
import { libraries } from '../shared/libraries';
import { loadGame } from '../shared/load-game';
import type { LinkFault } from '../shared/read-link';
import { CHECKS_FILE } from '../shared/site-files';
import type { Task } from '../shared/week';
import type { PupilWork } from './pupil-work';
import { aidsOf } from './tasks';

/** The element for daily practice. */
export const PRACTICE_TAG = 'math-practice';

/** An activity whose game has loaded, or else what is wrong with it. */
export interface LoadedActivity {
  readonly activity: Activity;
  readonly faults: readonly LinkFault[];
}

/** Checks some parameters as `play.html` does, and loads their game. */
export async function loadActivity(params: Params, loader: FileLoader): Promise<LoadedActivity> {
  const query = `?${writeQuery(params)}`;
  const first = readAddress(query);
  const gameLoaded = first.errors.length === 0 && loadGame(first.activity.game, loader);
  if (needsChecks(first)) await loader.required(CHECKS_FILE, () => 'checks' in libraries);
  const { activity, errors, suspects, settings } = readAddress(query);
  const faults = await allFaults(errors, suspects, settings, loader);
  if (faults.length === 0) await gameLoaded;
  return { activity, faults };
}

/** What the page does for daily practice. */
export interface PracticeListeners {
  /** Called with each change of the record. */
  onSession(session: SessionDetail['session']): void;
  /** Called when the pupil goes on from the end of a practice. */
  onFinish(): void;
}

/** Makes a `<math-practice>` for a pupil. It has no timer, so extra time changes nothing. */
export function practiceElement({ player, pupil }: PupilWork, task: Task, listeners: PracticeListeners): HTMLElement {
  const element = document.createElement(PRACTICE_TAG) as HTMLElement as MathPracticeElement;
  const attributes = { size: 'fill', player, 'work-id': task.workId, ...aidsOf(pupil.support) };
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const type of ['math-answer', 'math-end'] as const)
    element.addEventListener(type, ({ detail }) => listeners.onSession(detail.session));
  let before = '';
  element.addEventListener('math-screen', ({ detail: { screen } }) => {
    if (before === 'done' && screen === 'home') listeners.onFinish();
    before = screen;
  });
  return element;
}
