// Exports a child's progress from the store for a file, and imports one from a file.
import { playerKey } from '../../engine/core/names';
import type { PackedRecord } from '../packed-record';
import type { Child } from './child';
import type { ChildStore } from './child-store';
import { withGrowth } from './garden';
import { joinDeviceMemories } from './join-memories';
import { answersIn } from './join-results';
import { asChange, withChange, type Change, type Progress } from './progress';
import type { SavedChild } from './progress-file';
import type { ProgressStore } from './progress-store';

/** What an import changed. */
export interface Added {
  readonly results: number;
  readonly answers: number;
  /** The results that were removed because the other copy had erased them. */
  readonly erased: number;
}

/** All that a store has of a child. */
export async function exportChild(store: ChildStore, child: Child): Promise<SavedChild> {
  const progress = await store.fetch(child.name);
  return { ...asChange(progress), child: progress.child ?? child, memory: store.memories.load(child.name) };
}

/** A saved child, with all their results under a name. */
export function underName(saved: SavedChild, name: string): SavedChild {
  const named = ({ head, rows }: PackedRecord): PackedRecord => ({ head: { ...head, player: name }, rows });
  const results = saved.results?.map(result => ({
    ...result,
    session: named(result.session),
    drill: result.drill && named(result.drill),
  }));
  return { ...saved, results, child: { ...saved.child, name } };
}

/** Joins a saved child to the progress under a name, and gives the outcome. Joining the same twice changes nothing. */
export function importChild(store: ChildStore, before: Progress, saved: SavedChild, name: string): Progress {
  const { memory, ...named } = underName(saved, name);
  const own = store.memories.load(name);
  const joined = joinDeviceMemories(own, memory);
  const child = withGrowth(named.child, own, memory, joined);
  // Adopt the file's id, so that a later file is recognised as the same child.
  const change: Change = { ...named, child, childFields: { id: saved.child.id, name } };
  store.memories.save(name, joined);
  store.add(name, change);
  return withChange(before, change);
}

/** Moves a child to a name that no other child has. The old copy is erased only once the new one is saved. */
export async function renameChild(store: ProgressStore, child: Child, name: string): Promise<void> {
  const saved = await exportChild(store, child);
  importChild(store, await store.fetch(name), saved, name);
  await store.flush();
  if (playerKey(name) !== playerKey(child.name) && store.faults.size === 0) store.eraseChild(child);
  await store.flush();
}

/** Adds the difference between two states of progress to an earlier count. */
export function countAdded({ results: before }: Progress, { results: after }: Progress, earlier: Added): Added {
  const stayed = [...before].filter(([id]) => after.has(id));
  const answers = (results: typeof stayed): number =>
    results.reduce((sum, [, result]) => sum + answersIn(result).length, 0);
  return {
    results: earlier.results + after.size - stayed.length,
    answers: earlier.answers + answers([...after]) - answers(stayed),
    erased: earlier.erased + before.size - stayed.length,
  };
}
