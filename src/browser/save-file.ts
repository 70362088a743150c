// Safari reads the blob URL after `click()` has returned, so it cannot be revoked at once.
const REVOKE_DELAY_MS = 10_000;

/** Offers data to the user as a download. */
export function saveFile(fileName: string, data: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(URL.revokeObjectURL, REVOKE_DELAY_MS, href);
}
