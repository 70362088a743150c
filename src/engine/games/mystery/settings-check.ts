import { fail, ok, type Result } from '../../core/result';
import { DIFFICULTIES, type Difficulty } from '../../settings/shared';
import { chainAt } from './chain';
import { OPERATION_NAMES } from './operations';
import type { MysterySettings } from './settings';

/** The difficulties that the settings allow and that have a chain of steps. */
export function playableDifficulties({ difficulty: fixed, operations }: MysterySettings): Difficulty[] {
  const allowed = fixed ? [fixed] : DIFFICULTIES;
  return allowed.filter(difficulty => !operations || chainAt({ seed: '', difficulty, operations }, 0));
}

/** Refuses operations from which no trick can be made. */
export function checkMysterySettings(settings: MysterySettings): Result<unknown> {
  return playableDifficulties(settings).length > 0
    ? ok(settings)
    : fail({ code: 'nothing-to-ask', setting: 'operations', choices: OPERATION_NAMES });
}
