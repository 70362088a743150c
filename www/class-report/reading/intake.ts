import { msg, str } from '@lit/localize';
import { groupBy } from '../../../src/engine/core/group-by';
import { playerKey } from '../../../src/engine/core/names';
import { plural } from '../../../src/locales/teacher/language';
import type { ClassResult, PlayedResult } from '../../../src/storage/class/class-result';
import { joinResults } from '../../../src/storage/class/join-results';
import { decisionValue, type Decision, type Entries, type Markbook } from '../../../src/storage/class/markbook';
import type { Loaded, Message } from './load-files';
import { placeRows } from './moodle-joining';

/** What some files bring to a markbook. */
export interface Intake {
  readonly results: readonly ClassResult[];
  /** Says how many were there already, were removed, or are new. */
  readonly summary: string;
  readonly messages: readonly Message[];
}

const CONTINUED_TWICE = msg('This game was carried on in two places, with different answers. Both parts count.');

/** The entries of another copy of a class, with each Moodle row under the id that it has in this markbook. */
export function withLocalIds(book: Markbook, { results, decisions }: Entries): Entries {
  const rows = results.filter(result => result.kind === 'moodle');
  const known = new Map(book.results);
  const ids = new Map<string, string>();
  for (const report of groupBy(rows, row => row.activity).values()) {
    for (const [at, row] of placeRows(report, known).rows.entries()) {
      ids.set(report[at].id, row.id);
      if (!known.has(row.id)) known.set(row.id, row);
    }
  }
  const placed = (id: string): string => ids.get(id) ?? id;
  return {
    results: results.map(row =>
      row.kind === 'moodle' ? { ...row, id: placed(row.id), activity: placed(row.activity) } : row,
    ),
    decisions: decisions.map(
      each =>
        ({
          ...each,
          key: each.key.replace(/^(move:|date:|remove:|work-of:)(.*)/, (_, kind, id) => kind + placed(id)),
        }) as Decision,
    ),
  };
}

/** A further copy of a game. It cannot take the game away from the pupil, title or file that it first came with. */
function asCopyOf(first: PlayedResult, copy: PlayedResult): PlayedResult {
  const isOther = isRenamed(first, copy);
  if (isOther && copy.head.revision <= first.head.revision) return first;
  const account = first.account ?? (isOther ? undefined : copy.account);
  return { ...copy, account, title: first.title ?? copy.title, file: first.file ?? copy.file };
}

/** Whether a copy of a game is in another pupil's name or folder. */
function isRenamed(a: PlayedResult, b: PlayedResult): boolean {
  const differ = (x?: string, y?: string): boolean => playerKey(x) !== playerKey(y);
  // A tile's name depends on the link that was used last.
  if (a.pupilId && a.pupilId === b.pupilId) return false;
  return differ(a.head.player, b.head.player) || Boolean(a.account && b.account && differ(a.account, b.account));
}

function hasNewBranch(before: ClassResult, after: ClassResult): boolean {
  const [had, has] = [before, after].map(result => (result.kind === 'played' && result.branches?.length) || 0);
  return has > had;
}

function twoNames(file: string, { account, head }: PlayedResult): Message {
  const owner = account ?? head.player;
  const text = owner
    ? msg(str`This game was handed in under two names. It counts once, for ${owner}.`, {
        desc: 'The placeholder is a pupil’s name.',
      })
    : msg('This game was handed in under two names. It counts once, for the pupil without a name.');
  return { file, text };
}

/** A message for each game that a markbook and a class file have under different names. */
export function renamedIn(book: Markbook, { file, results }: Loaded['classes'][number]): Message[] {
  return results.flatMap(result => {
    const known = book.results.get(result.id);
    if (known?.kind !== 'played' || result.kind !== 'played' || !isRenamed(known, result)) return [];
    return twoNames(file, joinResults(known, result) as PlayedResult);
  });
}

/** Works out what loaded files add to a markbook. A result that is there already counts once, at its latest. */
export function intakeOf(book: Markbook, { played, reports }: Pick<Loaded, 'played' | 'reports'>): Intake {
  const taken = new Map<string, ClassResult>();
  const known = (id: string): ClassResult | undefined => taken.get(id) ?? book.results.get(id);
  const messages: Message[] = [];
  let [repeats, removed] = [0, 0];
  const take = (result: ClassResult): void => {
    const before = known(result.id);
    const after = before ? joinResults(before, result) : result;
    if (decisionValue(book, `remove:${result.id}`)) removed++;
    else if (before && !hasNewBranch(before, after)) repeats++;
    taken.set(result.id, after);
  };
  for (const { file, result } of played) {
    const before = known(result.id);
    take(before?.kind === 'played' ? asCopyOf(before, result) : result);
    if (before?.kind !== 'played') continue;
    const after = known(result.id) as PlayedResult;
    if (hasNewBranch(before, after)) messages.push({ file, text: CONTINUED_TWICE, isAdvice: true });
    else if (isRenamed(before, result)) messages.push(twoNames(file, after));
  }
  for (const report of reports) {
    const { rows, warning } = placeRows(report, new Map([...book.results, ...taken]));
    rows.forEach(take);
    if (warning) messages.push({ text: warning, isAdvice: true });
  }
  const added = [...taken.keys()].filter(id => !book.results.has(id)).length;
  const summary = [
    repeats > 0 &&
      plural(
        msg('{count, plural, one {# repeat counted once.} other {# repeats counted once.}}', {
          desc: 'A repeat is a result that was added before.',
        }),
        { count: repeats },
      ),
    removed > 0 &&
      plural(
        msg('{count, plural, one {# result that you removed stays out.} other {# results that you removed stay out.}}'),
        { count: removed },
      ),
    added > 0 &&
      book.results.size > 0 &&
      plural(msg('{count, plural, one {# result added.} other {# results added.}}'), { count: added }),
  ];
  return { results: [...taken.values()], summary: summary.filter(Boolean).join(' '), messages };
}
