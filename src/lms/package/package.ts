import { strToU8, zipSync } from 'fflate';
import type { ScormVersion } from '../scorm-version';
import { LAUNCH_FILE, writeManifest } from './manifest';

export type { ScormVersion };

/** What goes into a SCORM package. */
export interface PackageContents {
  readonly version: ScormVersion;
  /** The activity's name in the LMS. It stays text. */
  readonly title: string;
  /** The text of each file, by its path in the package. `index.html` is the one that the LMS opens. */
  readonly files: Readonly<Record<string, string>>;
}

/** Zips the files with their `imsmanifest.xml`. Throws when there is no `index.html`. */
export function writePackage({ version, title, files }: PackageContents): Uint8Array<ArrayBuffer> {
  if (!(LAUNCH_FILE in files)) throw new Error(`A SCORM package needs the file ${LAUNCH_FILE}.`);
  const all = { 'imsmanifest.xml': writeManifest(version, title, Object.keys(files)), ...files };
  const zip = zipSync(Object.fromEntries(Object.entries(all).map(([path, text]) => [path, strToU8(text)])));
  return zip as Uint8Array<ArrayBuffer>;
}
