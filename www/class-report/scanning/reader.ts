import { msg, str } from '@lit/localize';
import { loadFile } from '../../shared/load-file';
import { SCANNER_FILE, scannerScript, type ReadQrCodes } from './contract';

/** Adds what to do instead to a message that says why codes cannot be scanned. */
export function withPasteHint(cause: string): string {
  return `${cause} ${msg('Pupils can also press “Copy result”, for you to paste here.')}`;
}

/** Loads the QR reader. It throws an error whose message is for the teacher. */
export async function loadReader(): Promise<ReadQrCodes> {
  if (!scannerScript.mathGameScanner) await loadFile(SCANNER_FILE);
  if (!scannerScript.mathGameScanner)
    throw new Error(msg(str`${SCANNER_FILE} did not load. Check your connection, and try again.`));
  return scannerScript.mathGameScanner().catch(() => {
    throw new Error(withPasteHint(msg('This browser or site does not allow the code reader to run.')));
  });
}
