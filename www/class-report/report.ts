import { groupBy } from '../../src/engine/core/group-by';
import { playerKey } from '../../src/engine/core/names';
import type { GameName, Session } from '../../src/engine/games/lookup';
import { factId, type Fact } from '../../src/engine/questions/facts';
import { latestSessions } from '../../src/engine/record/session';
import type { FiledRecord, LeftOut } from './load-files';
import { byNeed, byStart, pupilOf, type Pupil, type PupilResult } from './pupils';
import { describeRules, teacherRulesOf } from './wording';

/** The games that have the same settings, and the same seed where pupils share one. */
export interface ReportedActivity {
  readonly key: string;
  /** From 1, oldest first. */
  readonly number: number;
  readonly game: GameName;
  readonly title: string;
  /** The seed, when more than one pupil played it. */
  readonly seed: string | null;
  /** Those who played it, in the order of the class. */
  readonly rows: readonly { readonly pupil: Pupil; readonly result: PupilResult }[];
  /** The activity that more pupils played with this seed under other settings, as after an edit to the link. */
  readonly differsFrom?: number;
}

/** A fact and the pupils who miss it or are slow at it. */
export interface Need {
  readonly fact: Fact;
  readonly pupils: readonly Pupil[];
}

/** Everything that the class report shows. */
export interface ClassReport {
  /** Those who need help first. */
  readonly pupils: readonly Pupil[];
  readonly activities: readonly ReportedActivity[];
  /** The facts that the most pupils need first. */
  readonly needs: readonly Need[];
  /** Each game once, oldest first, without drills. */
  readonly sessions: readonly Session[];
  readonly drills: number;
  /** How many records were given again, and so were left out. */
  readonly repeats: number;
  /** Games that were handed in under a second name. */
  readonly leftOut: readonly LeftOut[];
}

// There is no way to tell that two files without a name are one child's, so each counts as a pupil.
function pupilKey({ session, fileKey }: FiledRecord): string {
  const name = playerKey(session.player);
  return name ? `name ${name}` : `file ${fileKey}`;
}

function pupilName({ session, file }: FiledRecord): string {
  return session.player?.trim() || `No name (${file})`;
}

function onceEach(entries: readonly FiledRecord[]): FiledRecord[] {
  const latest = new Set(latestSessions(entries.map(entry => entry.session)));
  return entries.filter(entry => latest.delete(entry.session));
}

function renamedCopies(entries: readonly FiledRecord[], kept: readonly FiledRecord[]): LeftOut[] {
  const keptById = new Map(kept.map(entry => [entry.session.id, entry]));
  return entries.flatMap(({ session, file }) => {
    const counted = keptById.get(session.id);
    if (!counted || playerKey(counted.session.player) === playerKey(session.player)) return [];
    const owner = pupilName(counted);
    return { file, cause: `This is the same game as in ${counted.file}, under another name. It counts for ${owner}.` };
  });
}

function sharedSeeds(games: readonly FiledRecord[]): Set<string> {
  const bySeed = [...groupBy(games, entry => entry.session.seed)];
  return new Set(bySeed.filter(([, group]) => new Set(group.map(pupilKey)).size > 1).map(([seed]) => seed));
}

function withOddOnes(activities: readonly ReportedActivity[]): ReportedActivity[] {
  const sets = groupBy(activities, activity => `${activity.game} ${activity.seed}`);
  const marked = [...sets.values()].flatMap(set => {
    const usual = set.reduce((most, next) => (next.rows.length > most.rows.length ? next : most));
    return set.map(activity =>
      activity.seed !== null && activity.rows.length < usual.rows.length
        ? { ...activity, differsFrom: usual.number }
        : activity,
    );
  });
  return marked.sort((a, b) => a.number - b.number);
}

function needsOf(pupils: readonly Pupil[]): Need[] {
  const pairs = pupils.flatMap(pupil => pupil.weakFacts.map(fact => ({ pupil, fact })));
  return [...groupBy(pairs, ({ fact }) => factId(fact)).values()]
    .map(group => ({ fact: group[0].fact, pupils: group.map(({ pupil }) => pupil) }))
    .sort((a, b) => b.pupils.length - a.pupils.length);
}

/** Makes the report from the records that were handed in. A game given twice counts once, at its latest. */
export function reportOf(entries: readonly FiledRecord[]): ClassReport {
  const kept = onceEach(entries).sort((a, b) => byStart(a.session, b.session));
  const games = kept.filter(entry => !entry.session.practiceOf);
  const sessions = games.map(entry => entry.session);

  const shared = sharedSeeds(games);
  const seedOf = ({ seed }: Session): string | null => (shared.has(seed) ? seed : null);
  const activityOf = (session: Session): string =>
    JSON.stringify([session.game, seedOf(session), teacherRulesOf(session)]);

  const pupils = [...groupBy(kept, pupilKey).values()]
    .map(own =>
      pupilOf(
        pupilName(own[0]),
        own.map(entry => entry.session),
        activityOf,
      ),
    )
    .sort(byNeed);
  const rows = groupBy(
    pupils.flatMap(pupil => [...pupil.results].map(([key, result]) => ({ key, pupil, result }))),
    row => row.key,
  );
  const activities = [...groupBy(sessions, activityOf)].map(([key, [first]], index) => ({
    key,
    number: index + 1,
    game: first.game,
    title: describeRules(first),
    seed: seedOf(first),
    rows: rows.get(key) ?? [],
  }));

  return {
    pupils,
    activities: withOddOnes(activities),
    needs: needsOf(pupils),
    sessions,
    drills: kept.length - games.length,
    repeats: entries.length - kept.length,
    leftOut: renamedCopies(entries, kept),
  };
}
