import type { VNode } from '@stencil/core';
import { checkAttributes, warnOnce } from '../../browser/warnings';
import type { Session } from '../../engine/games/names';
import { TAG_SETTINGS } from '../../engine/reports/tag-settings';
import { readSettings } from '../../engine/settings/read-settings';
import { errorMessage } from '../../ui/frame/error-message';
import { watchAttributes } from '../../ui/frame/host';
import type { View } from '../../ui/frame/view';
import { GivenRecords, matching } from '../../ui/records/given-records';
import { FollowedGames } from './followed-games';
import type { HandInComponent } from './screen';

/** The records to hand in, and the message about the first bad record or attribute. */
export interface Input {
  readonly records: readonly Session[];
  readonly error?: VNode;
}

/** Reads and checks what a page gives the element. */
export class PageInput {
  private readonly followed: FollowedGames;
  private readonly given: GivenRecords = new GivenRecords();

  constructor(
    private readonly element: HandInComponent,
    private readonly view: View,
  ) {
    this.followed = new FollowedGames(element, () => view.update());
  }

  /** Follows the attributes and the game until `signal` aborts. */
  connect(signal: AbortSignal): void {
    const { host } = this.element;
    watchAttributes(host, names => checkAttributes(host.localName, names), signal);
    this.followed.connect(signal);
  }

  /** Call while drawing. */
  read(): Input {
    const { element, followed } = this;
    for (const name of ['handedIn', 'selected', 'buttons'] as const) {
      if (!Array.isArray(element[name] ?? []))
        warnOnce(element.host.localName, `"${name}" is ignored. It must be an array.`);
    }
    followed.syncId();
    const filter = readSettings(TAG_SETTINGS['math-hand-in'], element);
    if (!filter.ok) return { records: [], error: errorMessage(this.view, filter.error) };
    const { records, errors } = followed.id
      ? { records: followed.records, errors: [] }
      : this.given.read(element.sessions);
    return {
      // A drill is never graded.
      records: matching(records, filter.value).filter(({ practiceOf }) => !practiceOf),
      error: errors[0] && errorMessage(this.view, errors[0]),
    };
  }
}
