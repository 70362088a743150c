// Connects a `<math-hand-in>` to a pupil's stored results.
import type { ResultsDetail } from '../../browser/events';
import { playerKey } from '../../engine/core/names';
import { randomAt } from '../../engine/core/random';
import type { Session } from '../../engine/games/names';
import { finalisePractice, isChosenByChild, isOwnPractice, type PracticeSession } from '../../engine/practice/record';
import type { TitledSession } from '../../engine/reports/title';
import type { ChildStore } from './child-store';
import { pupilIdIn, shownName } from './listed-pupil';
import { newestFirst, type GameResult, type ResultStore } from './result';

/** What the screen around a `<math-hand-in>` gives it. */
export interface HandInHost {
  readonly player: string;
  /** A store that has already loaded the player's results. */
  readonly store: ResultStore;
  /** What it opens on: the code of one result, that of all which wait to be handed in, or only the list. */
  readonly first: { readonly id: string } | 'waiting' | 'list';
  /** Leaves the screen, for the same pupil. */
  back(): void;
  /** Leaves the screen, for another pupil. Without it, there is no such button. */
  nextPupil?(): void;
}

const isOpenPractice = (session: Session): boolean => session.outcome === 'playing' && isOwnPractice(session);

/** What a store knows about who hands in. */
type Sender = Pick<ResultStore, 'deviceKey'> & Partial<Pick<ChildStore, 'progressOf'>>;

/** For a listed pupil: their id, and a name that a person can read. */
function pupilFields(store: Sender, name: string = ''): Pick<TitledSession, 'pupilId' | 'player'> {
  const pupilId = pupilIdIn(name);
  return pupilId ? { pupilId, player: shownName(store.progressOf?.(name).child ?? { name }) } : {};
}

/** How many of a player's results wait to be handed in. */
export function waitingCount(store: ResultStore, player: string): number {
  return [...store.resultsOf(player).values()].filter(
    ({ handedIn, session }) => !handedIn && session.head.outcome !== 'playing',
  ).length;
}

/** The records of some results, as they are handed in. An open practice gives a copy that is over, or none before its first answer. */
export function recordsOf(results: readonly GameResult[], store: Sender): TitledSession[] {
  const { deviceKey } = store;
  return results.flatMap(({ session, title, activity }) => {
    const isOpen = isOpenPractice(session);
    if (isOpen && session.attempts.length === 0) return [];
    // It differs for each name, so it does not show which pupils share a device.
    const sender = deviceKey && randomAt(deviceKey, playerKey(session.player))(0, 0xffffff).toString(16);
    const [, topics] = /^practice=(?!path$)(.+)/.exec(activity) ?? [];
    return {
      ...(isOpen ? finalisePractice(session as PracticeSession) : session),
      ...pupilFields(store, session.player),
      ...(title && { title }),
      ...(sender && { sender }),
      ...(topics && !isChosenByChild({ ...session, title: title ?? undefined }) && { assignedTopics: topics }),
    };
  });
}

/** Gives a new `<math-hand-in>` a pupil's results, and stores what the pupil does there. Call it once for each element. */
export function attachHandIn(element: HTMLElement, host: HandInHost): void {
  const { player, store, first } = host;
  const results = newestFirst(store.resultsOf(player));
  const sessions = recordsOf(results, store);
  let left = sessions.length;
  // The store gets the results as they were shown. If another tab has played on since, it keeps the later answers waiting.
  const shownIn = (event: Event): GameResult[] => {
    const ids = new Set((event as CustomEvent<ResultsDetail>).detail.sessions.map(({ id }) => id));
    return results.filter(({ session }) => ids.has(session.id));
  };
  element.addEventListener('math-hand-in', event =>
    store.save(...shownIn(event).map(result => ({ ...result, handedIn: true }))),
  );
  element.addEventListener('math-erase', event => {
    for (const result of shownIn(event)) store.erase(result);
    if (--left === 0) host.back();
  });
  element.addEventListener('math-back', () => host.back());
  element.addEventListener('math-next-pupil', () => host.nextPupil?.());
  element.toggleAttribute('autofocus', true);
  Object.assign(element, {
    handedIn: results.flatMap(({ handedIn, session }) => (handedIn ? session.id : [])),
    selected: first === 'waiting' ? undefined : first === 'list' ? [] : [first.id],
    buttons: host.nextPupil ? ['back', 'next-pupil'] : ['back'],
    sessions,
  });
}
