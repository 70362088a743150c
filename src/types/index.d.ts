/**
 * Importing this module defines elements. It exports types only.
 *
 * @packageDocumentation
 */
import type { MathBoard } from '../components/math-board/math-board';
import type { SessionAnalysis } from '../components/session-analysis/session-analysis';
import type { GameName, Session } from '../engine/games/names';
import type { ElementOf, EventsOf, PropsOf } from './derive';
import type Classes from './elements';

export type * from '../browser/events';
export type { MemoryStore } from '../browser/memory-store';
export type { PracticeStore } from '../browser/practice-store';
export type { SheetSettings } from '../components/math-worksheet/sheet-settings';
export type { BoardState } from '../engine/board/state';
export type { Attempt, BondSession, MysterySession, QuizSession, RaceSession, Session } from '../engine/index';
export type { FactState, FactStates } from '../engine/reports/fact-map';
export type { StringKey, Strings } from '../locales/strings';
export type * from './elements';

// Every game has the same events. Picking the keys that they share gives one type for all of them.
type EveryEvent = EventsOf<Pick<Classes[GameName], keyof Classes[GameName]>, Session> &
  EventsOf<SessionAnalysis> &
  EventsOf<MathBoard>;

/** The tag of one of the elements. Later releases may add tags. */
export type MathTag = keyof Classes;

/** An element's properties. */
export type MathProps<Tag extends MathTag> = PropsOf<Classes[Tag]>;

/** An element's events by name. A game also passes on those of the analysis inside it. */
export type MathEvents<Tag extends MathTag> = EventsOf<Classes[Tag]> & EventsOf<SessionAnalysis>;

/** The element with a tag. */
export type MathElement<Tag extends MathTag> = ElementOf<Classes[Tag]>;

type Elements = { [Tag in MathTag]: MathElement<Tag> };

/* eslint-disable @typescript-eslint/no-empty-object-type -- Only an interface can add to the DOM's maps. */
declare global {
  interface HTMLElementTagNameMap extends Elements {}
  // The events bubble, so any element, the document and the window hear them.
  interface GlobalEventHandlersEventMap extends EveryEvent {}
}
