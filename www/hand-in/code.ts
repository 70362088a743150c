// Which results go into a code, and in what form.
import { QR_CHARACTERS } from '../../src/browser/qr-picture';
import { writeResultCode, writeResultCodeParts } from '../../src/engine/codes/write-code';
import type { GameResult } from '../../src/storage/progress/result';
import { dayOf, mondayOf } from '../../src/browser/days';
import { recordsOf, type Device } from './records';
import { describeResults, type HandInTranslator } from './translator';

/** The code of some results. */
export interface ShownCode {
  readonly results: readonly GameResult[];
  /** The text of each QR code. There is none when it would take too many. */
  readonly parts: readonly string[];
  /** The first day of its week, when the pupil hands in week by week. */
  readonly monday?: number;
}

/** The most QR codes for several results. A teacher must hold the camera still until each has been shown. */
const MAX_PARTS = 4;

/** More results than this never fit, so their code is not even generated. */
const MAX_RESULTS = 100;

/** Whether a result is over, and not yet handed in. */
export function isReadyToHandIn({ session, handedIn }: GameResult): boolean {
  return !handedIn && session.outcome !== 'playing';
}

/** The code of some results. A single one has QR codes however long it is. */
export function codeOf(results: readonly GameResult[], device: Device): ShownCode {
  const parts = results.length > MAX_RESULTS ? [] : writeResultCodeParts(recordsOf(results, device), QR_CHARACTERS);
  return { results, parts: parts.length <= MAX_PARTS || results.length === 1 ? parts : [] };
}

/** The oldest week of some results, which are newest first. Of a busy week it gives as much as fits in QR codes. */
export function firstWeekOf(results: readonly GameResult[], device: Device): [results: GameResult[], monday: number] {
  const weekOf = ({ session }: GameResult): number => mondayOf(dayOf(Date.parse(session.startedAt)));
  const monday = weekOf(results[results.length - 1]);
  const week = results.filter(result => weekOf(result) === monday).slice(-MAX_RESULTS);
  while (codeOf(week, device).parts.length === 0) week.shift();
  return [week, monday];
}

/** One readable line, then the code. */
export function textOf(i18n: HandInTranslator, player: string, { results }: ShownCode, device: Device): string {
  return `${player} · ${describeResults(i18n, results)}\n${writeResultCode(recordsOf(results, device))}`;
}
