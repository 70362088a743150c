// The interface between the page and the QR reader, which is a separate script.

/** The reader's script. */
export const SCANNER_FILE = 'class-scanner.js';

/** Gives the text of each QR code in a picture, up to `most` of them. */
export type ReadQrCodes = (picture: ImageData, most?: number) => Promise<string[]>;

/** Where the reader's script puts its one function. */
export const scannerScript = globalThis as { mathGameScanner?: () => Promise<ReadQrCodes> };
