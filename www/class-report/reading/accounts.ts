// An LMS names each pupil's folder or file after them. That name is more reliable than the one they typed.
import { groupBy } from '../../../src/engine/core/group-by';
import { nameWords, playerKey } from '../../../src/engine/core/names';
import { numberDuplicates, tidyName, withoutEmails } from '../markbook/names';

/** A result's path, and the name that was typed for it. */
export interface Submission {
  readonly path: string;
  readonly typed: string;
}

interface Owner {
  /** The folder that holds the whole class's work. An id means one person only within it. */
  readonly parent: string;
  readonly name: string;
  readonly id: string;
}

/** Moodle: `Ada Quill_5_assignsubmission_file`, as a folder or in front of a file's name. */
const MOODLE = /^(.+)_(\d+)_assignsubmission_/;

/** Canvas: `quillada_LATE_512_9981_result.json`, or `quillada_512_text.html`. */
const CANVAS = /^([\p{L}\p{M}\p{N}]+)(?:_late)?_(\d+)_(?:\d+_|text\.html$)/iu;

/** Under blind marking everyone has the same name. More namesakes than this are taken as a sign of it. */
const MAX_NAMESAKES = 3;

function ownerIn(piece: string, isFile: boolean, typed: string): Omit<Owner, 'parent'> | null {
  const [, moodleName, moodleId] = MOODLE.exec(piece) ?? [];
  if (moodleName) return { name: moodleName, id: moodleId };
  if (isFile) {
    const [, login, id] = CANVAS.exec(piece) ?? [];
    const [first] = nameWords(typed);
    const fits = login && (!first || (playerKey(login).includes(first) && playerKey(login) !== playerKey(typed)));
    return fits ? { name: first ? `${typed} (${login})` : login, id } : null;
  }
  // Any other folder is the pupil's when it has their first name in it. One called "Week 3" is not.
  const [, name, id = ''] = /^(.*?)(?:[\s_(-]+(\d{3,})\)?)?$/s.exec(piece.replaceAll('_', ' ')) as string[];
  return !/\.(zip|eml)$/i.test(piece) && nameWords(name).includes(nameWords(typed)[0]) ? { name, id } : null;
}

function ownerOf({ path, typed }: Submission): Owner | null {
  const pieces = path.split('/');
  const owners = pieces.map((piece, at) => {
    const owner = ownerIn(piece, at === pieces.length - 1, typed);
    const name = owner && tidyName(withoutEmails(owner.name));
    return owner && name ? { ...owner, name, parent: pieces.slice(0, at).join('/') } : null;
  });
  // Moodle's folder name is reliable, whatever the pupil put in it. Of any others, the nearest to the file counts.
  return owners[pieces.findIndex(piece => MOODLE.test(piece))] ?? owners.filter(Boolean).at(-1) ?? null;
}

/** For each submission, the name of the pupil whose folder it is in. Two people with one name are numbered. */
export function accountsOf(submissions: readonly Submission[]): (string | undefined)[] {
  const owners = submissions.map(ownerOf);
  const keyOf = ({ parent, name }: Owner): string => `${parent}/${playerKey(name)}`;
  const namesakes = groupBy(
    owners.filter(owner => owner !== null),
    keyOf,
  );
  return owners.map((owner, i) => {
    if (!owner) return undefined;
    const ids = [...new Set(namesakes.get(keyOf(owner))?.map(({ id }) => id))].sort((a, b) => Number(a) - Number(b));
    if (ids.length > MAX_NAMESAKES) return `${submissions[i].typed} (${owner.name} ${owner.id})`.trim();
    return numberDuplicates(ids.map(() => owner.name))[ids.indexOf(owner.id)];
  });
}
