import type { Loaded, Remark } from '../reading/load-files';

/** Remarks with one key say the same thing. */
function keyOf({ file, text, code, held }: Remark): string {
  return code ? code.id : `${file} ${text} ${held?.file.size}`;
}

function isSettled({ file, code }: Remark, { read, codes }: Loaded): boolean {
  // Every paste has one name, so only the code itself tells that it has come.
  if (code) return codes?.has(code.id) ?? false;
  return file === undefined || read.has(file);
}

/** The remarks to show after more was loaded. An earlier one goes when its code or file has now been read, or when it was about a whole batch. */
export function remarksAfter(earlier: readonly Remark[], loaded: Loaded, fresh: readonly Remark[]): Remark[] {
  const saidAgain = new Set(fresh.map(keyOf));
  return [...earlier.filter(remark => !isSettled(remark, loaded) && !saidAgain.has(keyOf(remark))), ...fresh];
}
