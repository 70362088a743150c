import type { Session } from '../engine/games/names';
import { resultsFileName } from '../engine/reports/file-name';
import { saveFile } from './save-file';

/** Saves a results file, which holds one record or a list of several, and gives its name. */
export function saveResults(sessions: readonly Session[]): string {
  const fileName = resultsFileName(sessions);
  saveFile(fileName, JSON.stringify(sessions.length > 1 ? sessions : sessions[0]), 'application/json');
  return fileName;
}
