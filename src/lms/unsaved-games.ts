import type { Session } from '../engine/games/lookup';
import { scoreOf } from '../engine/record/session';
import type { TitledSession } from '../engine/reports/title';
import { readSetting } from '../engine/settings/read-settings';
import { PLAYER } from '../engine/settings/shared';
import type { Lms } from './lms';

/** The pupil's name as a class list has it. SCORM gives it as "Last, First". */
function pupilName(lms: Lms): string | null | undefined {
  return readSetting(PLAYER, lms.get(lms.dialect.pupilName)?.replace(/^([^,]+),([^,]+)$/, '$2 $1'));
}

/** The games with answers or an ending that the LMS has not confirmed. A change of the clock alone does not count. */
export class UnsavedGames {
  private readonly games: Map<string, Session> = new Map();
  private readonly player: string | null | undefined;

  constructor(lms: Lms) {
    this.player = pupilName(lms);
  }

  /** Whether there is such a game. */
  get hasAny(): boolean {
    return this.games.size > 0;
  }

  /** The records for a result code, under the pupil's name and the page's title. */
  records(): TitledSession[] {
    const { player } = this;
    return [...this.games.values()].map(game => ({ ...game, ...(player && { player }), title: document.title }));
  }

  /** Takes a game's newest record. */
  note(session: Session, hasNewAnswer: boolean): void {
    const hasEnded = session.outcome !== 'playing' && scoreOf(session).answered > 0;
    if (hasNewAnswer || hasEnded || this.games.has(session.id)) this.games.set(session.id, session);
  }

  /** The LMS has stored everything. */
  clear(): void {
    this.games.clear();
  }
}
