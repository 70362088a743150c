// Results and children's records in `localStorage`, on their way to the database. Release 7454d75 stored them there,
// and its tabs may still be open. A closing page also uses it for changes that it has no time to write to the database.
import { groupBy } from '../../engine/core/group-by';
import { playerKey } from '../../engine/core/names';
import { parseJson } from '../../engine/core/json';
import { TextStore } from '../text-store';
import { CHILD_FORMAT, readChild, writeChild } from './child';
import type { Change, Progress } from './progress';
import { readResult, RESULT_PREFIX, resultKey } from './result';

/** One player's records. */
export interface LocalRecords {
  readonly name: string;
  readonly changes: readonly Change[];
  /** Call it once the database has the changes. */
  readonly remove: () => void;
}

const CHILD_PREFIX = `${CHILD_FORMAT}:`;

/** A game played this recently may be open in an old release's tab, which stops if its game or child record is removed. */
const IN_USE_MS = 12 * 36e5;

const storage = (): TextStore => new TextStore('localStorage');

/** Whether a key of `localStorage` is that of a result or a child. */
export function isRecordKey(key: string): boolean {
  return key.startsWith(RESULT_PREFIX) || key.startsWith(CHILD_PREFIX);
}

function readRecord(key: string): { key: string; text: string | null; name?: string; change: Change } {
  const text = storage().get(key);
  const result = readResult(text);
  if (result) return { key, text, name: result.session.head.player, change: { results: [result] } };
  const child = readChild(text);
  return child.ok ? { key, text, name: child.value.child.name, change: child.value } : { key, text, change: {} };
}

/** Each player's records, and the keys of any that cannot be read. Those are left alone. */
export function readLocalRecords(): { players: LocalRecords[]; unreadable: string[] } {
  const records = storage().keys('').filter(isRecordKey).map(readRecord);
  const byPlayer = groupBy(
    records.filter(({ name }) => name),
    ({ name }) => playerKey(name),
  );
  const players = [...byPlayer.values()].map(own => {
    const isRecent = ({ results }: Change): unknown => results && Math.abs(Date.now() - results[0].savedAt) < IN_USE_MS;
    const isPlaying = own.some(({ change }) => isRecent(change));
    const remove = (): void => {
      for (const { key, text, change } of own) {
        const isInUse = change.child ? isPlaying : isRecent(change);
        if (!isInUse && storage().get(key) === text) storage().remove(key);
      }
    };
    const results = own.flatMap(({ change }) => change.results ?? []);
    const children = own.flatMap(({ change }) => (change.child ? change : []));
    return { name: own[0].name as string, changes: [...children, { results }], remove };
  });
  return { players, unreadable: records.flatMap(({ key, name }) => (name ? [] : key)) };
}

/** Writes progress for the next page to move to the database. A record that cannot be read is not replaced. */
export function writeLocalRecords({ child, log, results }: Progress): void {
  const write = (key: string, record: object): void => {
    const { text, name } = readRecord(key);
    if (name || text === null) storage().set(key, JSON.stringify(record));
  };
  if (child) write(CHILD_PREFIX + playerKey(child.name), writeChild(child, log.values()));
  for (const result of results.values()) write(resultKey(result.session.head), result);
}

/** Erases the records of a player, or only that of one of their games. */
export function eraseLocalRecords(player: string, id: string = ''): void {
  const own = id
    ? [resultKey({ player, id })]
    : [CHILD_PREFIX + playerKey(player), ...storage().keys(resultKey({ player, id }))];
  for (const key of own) storage().remove(key);
}

/** Erases a player's results that are not even JSON, and tells whether there were any. */
export function eraseDamagedRecords(player: string): boolean {
  const damaged = storage()
    .keys(resultKey({ player, id: '' }))
    .filter(key => !parseJson(storage().get(key)));
  for (const key of damaged) storage().remove(key);
  return damaged.length > 0;
}
