/**
 * Importing this module defines elements. It exports types only.
 *
 * @packageDocumentation
 */
import type { MathGame } from '../components/math-game/math-game';
import type { MathmaticRace } from '../components/mathmatic-race/mathmatic-race';
import type { MysteryNumber } from '../components/mystery-number/mystery-number';
import type { SessionAnalysis } from '../components/session-analysis/session-analysis';
import type { Session } from '../engine/session';
import type { EventsOf, Listeners, MethodsOf, PropsOf } from './derive';

export type * from '../components/shared/events';
export type { Attempt, BondSession, MysterySession, RaceSession, Session } from '../engine/session';
export type { StringKey, Strings } from '../locales/en';

interface Classes {
  'math-game': MathGame;
  'mathmatic-race': MathmaticRace;
  'mystery-number': MysteryNumber;
  'session-analysis': SessionAnalysis;
}

type EveryEvent = EventsOf<MathGame, Session> & EventsOf<SessionAnalysis>;

/** The tag of one of the elements. */
export type MathTag = keyof Classes;

/** An element's properties. */
export type MathProps<Tag extends MathTag> = PropsOf<Classes[Tag]>;

/** An element's events by name. A game also passes on those of the analysis inside it. */
export type MathEvents<Tag extends MathTag> = EventsOf<Classes[Tag]> & EventsOf<SessionAnalysis>;

/** The element with a tag. */
export type MathElement<Tag extends MathTag> = Listeners<MathEvents<Tag>> &
  HTMLElement &
  MathProps<Tag> &
  MethodsOf<Classes[Tag]>;

/** `<math-game>`: pick two numbers that add up to the Puzzle Number. */
export type MathGameElement = MathElement<'math-game'>;

/** `<mathmatic-race>`: answer sums against the clock. */
export type MathmaticRaceElement = MathElement<'mathmatic-race'>;

/** `<mystery-number>`: a think-of-a-number trick. */
export type MysteryNumberElement = MathElement<'mystery-number'>;

/** `<session-analysis>`: what a game's record says. */
export type SessionAnalysisElement = MathElement<'session-analysis'>;

type Elements = { [Tag in MathTag]: MathElement<Tag> };

/* eslint-disable @typescript-eslint/no-empty-object-type -- Only an interface can add to the DOM's maps. */
declare global {
  interface HTMLElementTagNameMap extends Elements {}
  // The events bubble, so any element, the document and the window hear them.
  interface GlobalEventHandlersEventMap extends EveryEvent {}
}
