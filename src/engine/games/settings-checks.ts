import type { SettingsCheck } from '../definition/game-parts';
import { checkMysterySettings } from './mystery/settings-check';
import type { GameName, Session, SessionFor } from './names';

const SETTINGS_CHECKS: { readonly [Name in GameName]?: SettingsCheck<SessionFor<Name>> } = {
  'mystery-number': checkMysterySettings,
};

/** The check of a game's rules as a whole, if it has one. */
export function settingsCheckFor(game: GameName): SettingsCheck<Session> | undefined {
  return SETTINGS_CHECKS[game] as SettingsCheck<Session> | undefined;
}
