import { bestIn } from '../../engine/games/race/best';
import { beats } from '../../engine/games/race/ghost';
import type { RaceState } from '../../engine/games/race/moves';
import { isForOwnBest, withBest } from '../../engine/games/race/own-best';
import type { RaceSession } from '../../engine/games/race/record';
import { enOwnBest } from '../../locales/english/choices';
import type { enRace } from '../../locales/english/race';
import type { Ending } from '../../ui/game/ending';
import type { GameController } from '../../ui/game/game-controller';
import type { FactMemory } from '../../ui/memory/fact-memory';

type Controller = Pick<GameController<RaceState, never, keyof typeof enRace>, 'view' | 'state' | 'rules'> & {
  readonly practice?: Pick<NonNullable<GameController<RaceState, never>['practice']>, 'memory'>;
};

/** What a race against one's own best says in place of its target: the welcome's `message`, or the ending. */
export function ownBest(controller: Controller): Partial<Ending> | undefined {
  const { text } = controller.view.extend(enOwnBest).i18n;
  const session = controller.state?.session;
  if (session) {
    if (session.outcome !== 'lost' || !isForOwnBest(session.settings)) return undefined;
    const { best } = session.position;
    const isBeaten = beats(session, best ?? [0, 0]);
    return {
      message: text('timesUp'),
      isWon: isBeaten,
      praise: !!best && !isBeaten && text('bestToBeat', { n: best[0] }),
    };
  }
  const next = controller.rules();
  if (!next.ok || !isForOwnBest(next.value.settings)) return undefined;
  const best = bestIn(controller.practice?.memory?.recall(next.value.player), next.value.settings);
  return { message: best ? text('bestToBeat', { n: best[0] }) : text('bestFirst') };
}

/** Stores a finished race, if it is the player's best. */
export function saveBest(facts: FactMemory, session: RaceSession): void {
  facts.update(session, memory => withBest(memory, session));
}
