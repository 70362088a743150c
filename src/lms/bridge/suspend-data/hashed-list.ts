// A teacher's list can fill two thirds of the suspend data. The page has it too, so a hash can stand in for it.
import { randomAt } from '../../../engine/core/random';
import type { Session } from '../../../engine/games/names';
import { problemsIn } from '../../../engine/questions/fact-list';
import { withListedWords, withoutListedWords } from '../../../engine/record/listed-words';

type HashedSession = Session & { readonly listHash?: number };

const hashOf = (list: string): number => randomAt(list, 'list')(0, 0xffffffff);

/** A record with a hash in place of its list, and without the list's words in its answers. Null unless the list has more than two-number facts. */
export function withHashedList(session: HashedSession): Session | null {
  const { facts } = session.settings as { facts?: string | null };
  if (!facts || problemsIn(facts)) return session.listHash === undefined ? null : session;
  const settings = { ...session.settings, facts: null };
  return { ...withoutListedWords(session), settings, listHash: hashOf(facts) } as HashedSession;
}

/** The reverse of {@link withHashedList}, given the page's list. Null when the record was of another list. */
export function withList({ listHash, ...session }: HashedSession, facts: unknown): Session | null {
  if (listHash === undefined) return session;
  const isSame = typeof facts === 'string' && hashOf(facts) === listHash;
  return isSame ? withListedWords({ ...session, settings: { ...session.settings, facts } } as Session) : null;
}
