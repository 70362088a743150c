import type { Loaded, Message } from '../reading/load-files';

/** Messages with one key say the same thing. */
function keyOf({ file, text, code, held }: Message): string {
  return code ? code.id : `${file} ${text} ${held?.file.size}`;
}

function isResolved({ file, code }: Message, { read, codes }: Loaded): boolean {
  // All pastes share one file name, so a code is matched by its id.
  if (code) return codes?.has(code.id) ?? false;
  return file === undefined || read.has(file);
}

/** The messages to show after more was loaded. An earlier one goes when its code or file has now been read, or when it was about a whole batch. */
export function messagesAfter(earlier: readonly Message[], loaded: Loaded, added: readonly Message[]): Message[] {
  const repeated = new Set(added.map(keyOf));
  return [...earlier.filter(message => !isResolved(message, loaded) && !repeated.has(keyOf(message))), ...added];
}
