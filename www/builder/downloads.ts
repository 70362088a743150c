import { msg, str } from '@lit/localize';
import { saveFile } from '../../src/browser/save-file';
import { writePackage, type ScormVersion } from '../../src/lms/package/package';
import { loadFile } from '../shared/load-file';
import { gameFile } from '../shared/site-files';
import { offlinePage, packageFiles, type DownloadSpec, type Files } from './pages';
import { fileStemOf, loadLanguage, titleOf } from './title';

/** What can be downloaded: the offline file, or a package for a version of SCORM. */
export type Format = 'offline' | ScormVersion;

/** Loads the script that holds the text of a file and of its neighbours, unless it is there already. */
async function loadFileContents(script: string, file: string): Promise<Files> {
  const globals = globalThis as { mathGameFiles?: Files };
  if (!globals.mathGameFiles?.[file]) await loadFile(script);
  if (globals.mathGameFiles?.[file]) return globals.mathGameFiles;
  throw new Error(msg(str`${script} did not load. Check your connection, or that the file is beside this page.`));
}

/** Makes a download in the browser and saves it. Gives the file's name. */
export async function download(format: Format, spec: DownloadSpec): Promise<string> {
  const { activity } = spec;
  const game = gameFile(activity.game);
  // Both scripts add to the same table of files.
  const [site] = await Promise.all([
    loadFileContents('build-files.js', 'play.js'),
    loadFileContents(`build-files/${game}`, game),
    loadLanguage(activity),
  ]);
  const stem = fileStemOf(activity);
  const name = format === 'offline' ? `${stem}.html` : `${stem}-scorm-${format.replace('.', '')}.zip`;
  if (format === 'offline') {
    saveFile(name, offlinePage(spec, site), 'text/html');
  } else {
    const zip = writePackage({ version: format, title: titleOf(activity), files: packageFiles(spec, site, format) });
    saveFile(name, zip, 'application/zip');
  }
  return name;
}
