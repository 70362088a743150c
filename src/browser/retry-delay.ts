const FIRST_DELAY_MS = 1000;
const MAX_DELAY_MS = 15_000;

/** How many milliseconds to wait before a download is tried again. It doubles with each failure, up to a limit. */
export function retryDelay(failures: number): number {
  return Math.min(MAX_DELAY_MS, FIRST_DELAY_MS * 2 ** (failures - 1));
}
