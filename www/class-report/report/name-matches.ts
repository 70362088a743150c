// Which known pupils each name on a result can stand for. A pupil is known from the class list or from an LMS.
import { groupBy } from '../../../src/engine/core/group-by';
import { fits, isShortFor, NameIndex } from './name-fit';
import { distinct, isNameless, type Person, type Sender } from './people';

/** One of the names of a known pupil. `entry` is their line on the class list, or else their LMS account. */
export interface KnownName extends Person {
  readonly entry: Person;
}

/** What a name can stand for. */
export interface NameMatch {
  readonly entries: readonly Person[];
  /** Whether it is an entry's whole name. */
  readonly isFullName: boolean;
  /** Whether another child's name fits the only entry too, as "Ada Quill" and "Ada Quinn" both fit "Ada Q". */
  readonly isContested: boolean;
}

const NO_MATCH: NameMatch = { entries: [], isFullName: false, isContested: false };

function matchIn(index: NameIndex<KnownName>, { name }: Person): NameMatch {
  const entries = distinct(index.fitting(name).map(({ entry }) => entry));
  return { ...NO_MATCH, entries, isFullName: index.hasFullName(name) };
}

const matchOf = (entry: Person): NameMatch => ({ ...NO_MATCH, entries: [entry], isFullName: true });

/** An LMS has one account for each child, so two accounts never share a line of the list. */
function matchAccounts(accounts: readonly Sender[], listed: readonly KnownName[]): Map<string, NameMatch> {
  const index = new NameIndex(listed);
  const lines = new Map(listed.map(({ entry }) => [entry.key, entry]));
  const found = accounts.map(account => {
    const line = lines.get(account.key);
    const isNamesake = / \(\d+\)$/.test(account.name);
    return { account, match: line ? matchOf(line) : isNamesake ? NO_MATCH : matchIn(index, account) };
  });
  const claims = groupBy(
    found.flatMap(({ match }) => match.entries),
    ({ key }) => key,
  );
  return new Map(
    found.map(({ account, match }) => {
      const { entries, isFullName } = match;
      const isTaken = entries.length === 1 && !isFullName && (claims.get(entries[0].key) as Person[]).length > 1;
      return [account.key, entries.length === 0 || isTaken ? matchOf(account) : match];
    }),
  );
}

/** The match of each sender, by their key. `listed` has the class list's names, and those that the teacher gave its pupils. */
export function matchNames(senders: readonly Sender[], listed: readonly KnownName[]): Map<string, NameMatch> {
  const accounts = senders.filter(({ isAccount }) => isAccount);
  const matches = matchAccounts(accounts, listed);
  const soleEntry = ({ key }: Person): Person | null => {
    const { entries } = matches.get(key) as NameMatch;
    return entries.length === 1 ? entries[0] : null;
  };
  const accountNames = accounts.flatMap(account => {
    const entry = soleEntry(account);
    return entry ? { ...account, entry } : [];
  });
  const index = new NameIndex([...listed, ...accountNames]);
  const typed = senders.filter(({ isAccount }) => !isAccount);
  for (const sender of typed) matches.set(sender.key, isNameless(sender) ? NO_MATCH : matchIn(index, sender));

  const saysMore = (sender: Sender): boolean => {
    const entry = soleEntry(sender);
    return entry !== null && !matches.get(sender.key)?.isFullName && !isShortFor(sender.name, entry.name);
  };
  for (const rivals of groupBy(senders.filter(saysMore), sender => soleEntry(sender)?.key).values()) {
    for (const { key, name, isAccount } of rivals) {
      const isContested =
        !isAccount && rivals.some(other => other.key !== key && !fits(name, other.name) && !fits(other.name, name));
      matches.set(key, { ...(matches.get(key) as NameMatch), isContested });
    }
  }
  return matches;
}
