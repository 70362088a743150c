import { saveFile } from '../../src/browser/save-file';
import { fileNamePiece } from '../../src/engine/file-name';
import { writePackage, type ScormVersion } from '../../src/lms/package';
import { load } from '../shared/dom';
import { offlinePage, packageFiles, type Files, type Order } from './pages';
import { loadLanguage, titleOf } from './title';

/** What can be downloaded: the offline file, or a package for a version of SCORM. */
export type Format = 'offline' | ScormVersion;

const FILES_SCRIPT = 'build-files.js';

async function siteFiles(): Promise<Files> {
  const holder = globalThis as { mathGameFiles?: Files };
  if (!holder.mathGameFiles) await load(FILES_SCRIPT);
  if (holder.mathGameFiles) return holder.mathGameFiles;
  throw new Error(`${FILES_SCRIPT} did not load. Check your connection, or that the file is beside this page.`);
}

/** Makes a download in the browser and saves it. Gives the file's name. */
export async function download(format: Format, order: Order): Promise<string> {
  const { activity } = order;
  const [site] = await Promise.all([siteFiles(), loadLanguage(activity)]);
  const stem = fileNamePiece(activity.title ?? '') || activity.game;
  const name = format === 'offline' ? `${stem}.html` : `${stem}-scorm-${format.replace('.', '')}.zip`;
  if (format === 'offline') {
    saveFile(name, offlinePage(order, site), 'text/html');
  } else {
    const zip = writePackage({ version: format, title: titleOf(activity), files: packageFiles(order, site, format) });
    saveFile(name, zip, 'application/zip');
  }
  return name;
}
