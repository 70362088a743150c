import type { EventEmitter } from '@stencil/core';
import type { SessionDetail } from '../../browser/events';
import type { Session } from '../../engine/games/names';

/** An event that is still to be fired. */
export interface QueuedEvent {
  readonly event: Pick<EventEmitter, 'emit'>;
  readonly detail: SessionDetail;
}

/** Fires a game's events in the order in which things happened, even when a listener starts or ends a game. */
export class EventQueue {
  /** The record in the last event. */
  last?: Session;
  private readonly waiting: QueuedEvent[] = [];

  constructor(private readonly element: { readonly host: HTMLElement }) {}

  /** The record in the event that is being dispatched, if there is one. */
  get current(): Session | undefined {
    return this.waiting[0]?.detail.session;
  }

  /** Fires events, after any that came before them. An element that is off the page fires nothing. */
  fire(...events: QueuedEvent[]): void {
    const { waiting } = this;
    if (waiting.push(...events) > events.length) return;
    for (; waiting.length > 0; waiting.shift()) {
      if (!this.element.host.isConnected) continue;
      const [{ event, detail }] = waiting;
      this.last = detail.session;
      event.emit(detail);
    }
  }
}
