import { playerKey } from '../../src/engine/core/names';
import { randomAt } from '../../src/engine/core/random';
import type { TitledSession } from '../../src/engine/reports/title';
import { isChosenByChild } from '../../src/engine/practice/record';
import type { GameResult, ResultStore } from '../../src/storage/progress/result';

/** What a store knows of its device. */
export type Device = Pick<ResultStore, 'deviceKey'>;

/** The records of some results, as they are handed in. */
export function recordsOf(results: readonly GameResult[], { deviceKey }: Device): TitledSession[] {
  return results.map(({ session, title, activity }) => {
    // It differs for each name, so it does not show which pupils share a device.
    const sender = deviceKey && randomAt(deviceKey, playerKey(session.player))(0, 0xffffff).toString(16);
    const [, topics] = /^practice=(?!path$)(.+)/.exec(activity) ?? [];
    return {
      ...session,
      ...(title && { title }),
      ...(sender && { sender }),
      ...(topics && !isChosenByChild({ ...session, title: title ?? undefined }) && { assignedTopics: topics }),
    };
  });
}
