// A worded question's words are in its record's list, and again in each answer to it. Where space is short, an answer's
// `text` is the place of its line instead. No question's own text is a bare number.
import { wordedIn } from '../questions/worded-entry';
import type { BaseSession } from './session';

type Swap = readonly [from: string, to: string];

/** The text of each worded line of a record's list, and its place from 0. */
function placesIn({ settings }: BaseSession): Swap[] {
  const { facts } = settings as { facts?: string | null };
  return (facts?.split(',') ?? []).flatMap((entry, place): Swap[] => {
    const fact = wordedIn(entry);
    return fact ? [[fact.text, `${place}`]] : [];
  });
}

function withTexts<S extends BaseSession>(session: S, swaps: readonly Swap[]): S {
  if (swaps.length === 0) return session;
  const texts = new Map<unknown, string>(swaps);
  const attempts = session.attempts.map(attempt => {
    const text = texts.get((attempt as { text?: string }).text);
    return text ? { ...attempt, text } : attempt;
  });
  return { ...session, attempts };
}

/** A record whose answers name a line of its list in place of that line's words. */
export function withoutListedWords<S extends BaseSession>(session: S): S {
  return withTexts(session, placesIn(session));
}

/** The reverse of {@link withoutListedWords}. */
export function withListedWords<S extends BaseSession>(session: S): S {
  return withTexts(
    session,
    placesIn(session).map(([text, place]) => [place, text]),
  );
}
