// A week's link. docs/reference/stored-formats.md describes it. Links stay pinned up, so its form must stay readable.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { writeQuery } from '../../src/browser/query';
import { linkWith } from '../../src/browser/site-links';
import { isCount, isText } from '../../src/engine/core/shape';
import { TIME_FACTORS, type TimeFactor } from '../../src/engine/settings/extra-time';
import { readSetting } from '../../src/engine/settings/read-settings';
import { freeText } from '../../src/engine/settings/readers';
import { ANIMALS, type Animal } from '../../src/storage/progress/animals';
import { PAGE_SETTINGS } from './page-settings';
import { readLink, type LinkFault } from './read-link';
import type { Task, Week, WeekPupil } from './week';

/** The parameters of `week.html`. */
export const WEEK_SETTINGS = { lang: PAGE_SETTINGS.lang, week: freeText(Infinity) };

/** A week's link is shorter than this, since some mail programs and LMSs cut a longer one. */
export const WEEK_LINK_LIMIT = 2000;

type PackedTask = readonly [workId: string, query: string];
type PackedPupil = readonly [
  id: string,
  number: number,
  animal: Animal,
  taskList: number,
  timeFactor: TimeFactor,
  pictures: number,
  speak: number,
];
type PackedWeek = readonly [version: 1, taskLists: readonly PackedTask[][], pupils: readonly PackedPupil[]];

const CUT: LinkFault = { code: 'cut' };

function pack(data: unknown): string {
  const bytes = deflateSync(strToU8(JSON.stringify(data)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The reverse of {@link pack}. It throws when the text is not whole. */
function unpack(text: string): unknown {
  const bytes = strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
  return JSON.parse(strFromU8(inflateSync(bytes)));
}

function packWeek({ pupils }: Week): PackedWeek {
  const listOf = ({ tasks }: WeekPupil): string =>
    JSON.stringify(tasks.map(({ workId, activity }): PackedTask => [workId, activity ? writeQuery(activity) : '']));
  const lists = [...new Set(pupils.map(listOf))];
  const packed = pupils.map((pupil): PackedPupil => {
    const { id, number, animal, support } = pupil;
    const { timeFactor, pictures, speak } = support;
    return [id, number, animal, lists.indexOf(listOf(pupil)), timeFactor, Number(pictures), Number(speak)];
  });
  return [1, lists.map(list => JSON.parse(list)), packed];
}

/** The link to a week. Any first names go after the `#`, which a browser sends to no host. */
export function weekLink(week: Week, site: string): string {
  const link = linkWith({ lang: week.lang, week: pack(packWeek(week)) }, site, 'week.html');
  const names = week.pupils.map(({ firstName }) => firstName ?? '');
  // The count comes last, because mail programs leave a trailing `-` or `_` out of a link.
  return names.some(Boolean) ? `${link}#names=${pack(names)}.${names.length}` : link;
}

function unpackTask([workId, query]: PackedTask): Task {
  if (!isText(workId) || !isText(query)) throw new TypeError('Not a task.');
  return { workId, activity: query ? Object.fromEntries(new URLSearchParams(query)) : null };
}

function unpackPupils(text: string): WeekPupil[] {
  const [version, taskLists, pupils] = unpack(text) as PackedWeek;
  if (version !== 1 || pupils.length === 0) throw new TypeError('Not a week.');
  return pupils.map(([id, number, animal, taskList, timeFactor, pictures, speak]) => {
    const isPupil = isText(id) && /^[a-z\d]{6}$/.test(id) && isCount(number) && ANIMALS.includes(animal);
    if (!isPupil || !TIME_FACTORS.includes(timeFactor)) throw new TypeError('Not a pupil.');
    const support = { timeFactor, pictures: Boolean(pictures), speak: Boolean(speak) };
    return { id, number, animal, support, tasks: taskLists[taskList].map(unpackTask) };
  });
}

function withNames(pupils: WeekPupil[], address: string): WeekPupil[] {
  if (!/#(n|na|nam|name|names(=.*)?)$/.test(address)) return pupils;
  const [, packed = '', count] = /#names=([\w-]+)\.(\d+)/.exec(address) ?? [];
  const names = unpack(packed) as string[];
  if (Number(count) !== pupils.length || names.length !== pupils.length || !names.every(isText))
    throw new TypeError('Not the names of this week.');
  return pupils.map((pupil, i) => (names[i] ? { ...pupil, firstName: names[i] } : pupil));
}

/** Reads `location.search + location.hash`. A link that is not whole gives a fault, with its language if that is left. */
export function readWeekLink(address: string): { week: Week } | { fault: LinkFault; lang: string | null } {
  const { params, cut } = readLink(address, WEEK_SETTINGS);
  const lang = readSetting(WEEK_SETTINGS.lang, params.lang) ?? null;
  if (cut) return { fault: CUT, lang };
  try {
    return { week: { lang: lang ?? 'en', pupils: withNames(unpackPupils(params.week), address) } };
  } catch {
    return { fault: CUT, lang };
  }
}
