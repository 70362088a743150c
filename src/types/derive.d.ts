// Derives an element's public type from its Stencil class, so that each name, type and comment is written once.
import type { EventEmitter } from '@stencil/core';
import type { SessionAnalysis } from '../components/session-analysis/session-analysis';
import type { Session } from '../engine/games/names';

/** `roundSeconds` as `round-seconds`. */
export type Dashed<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Dashed<Rest>}`
  : Name;

/** The properties, which are the class's optional members. */
export type PropsOf<Class> = {
  [Key in keyof Class as undefined extends Class[Key] ? Key : never]: Class[Key] | undefined;
};

/** The public methods, which are the class's asynchronous ones. */
export type MethodsOf<Class> = {
  [Key in keyof Class as Class[Key] extends (...values: never[]) => Promise<unknown> ? Key : never]: Class[Key];
};

type SessionOf<Class> = Class extends { getSession(): Promise<infer Own | null> } ? Own & Session : Session;

type OwnDetail<Detail, Own extends Session> = {
  [Key in keyof Detail]: Key extends 'session' ? Own : Key extends 'attempt' ? Own['attempts'][number] : Detail[Key];
};

type DetailOf<Member> = Member extends EventEmitter<infer Detail> ? Detail : never;

/** The events by name. A game's events carry that game's kind of record. */
export type EventsOf<Class, Own extends Session = SessionOf<Class>> = {
  [Key in keyof Class as Class[Key] extends { emit: unknown } ? Dashed<Key> : never]: CustomEvent<
    OwnDetail<DetailOf<Class[Key]>, Own>
  >;
};

/** Listeners that know an element's own events. */
export interface Listeners<Events> {
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
}

type FormMember = 'form' | 'validity' | 'validationMessage' | 'willValidate' | 'checkValidity' | 'reportValidity';

/** What a form control has, a moment after it gets a `name`. */
type FormMembersOf<Class> = 'required' extends keyof Class ? Partial<Pick<HTMLInputElement, FormMember>> : unknown;

/** The element that a Stencil class defines. A game also passes on the events of the analysis inside it. */
export type ElementOf<Class> = Listeners<EventsOf<Class> & EventsOf<SessionAnalysis>> &
  HTMLElement &
  PropsOf<Class> &
  MethodsOf<Class> &
  FormMembersOf<Class>;
