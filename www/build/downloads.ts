import { saveFile } from '../../src/browser/save-file';
import { fileNamePiece } from '../../src/engine/file-name';
import { writePackage } from '../../src/lms/package';
import { load } from '../shared/dom';
import { offlinePage, packageFiles, titleOf, type Files, type Order } from './pages';

/** What can be downloaded: the offline file, or a package for a version of SCORM. */
export type Format = 'offline' | '1.2' | '2004';

const FILES_SCRIPT = 'build-files.js';

async function siteFiles(): Promise<Files> {
  const holder = globalThis as { mathGameFiles?: Files };
  if (!holder.mathGameFiles) await load(FILES_SCRIPT);
  if (holder.mathGameFiles) return holder.mathGameFiles;
  throw new Error(`${FILES_SCRIPT} did not load. Check your connection, or that the file is beside this page.`);
}

/** Makes a download in the browser and saves it. Gives the file's name. */
export async function download(format: Format, order: Order): Promise<string> {
  const site = await siteFiles();
  const { activity } = order;
  const stem = fileNamePiece(activity.title ?? '') || activity.game;
  const name = format === 'offline' ? `${stem}.html` : `${stem}-scorm-${format.replace('.', '')}.zip`;
  if (format === 'offline') {
    saveFile(name, offlinePage(order, site), 'text/html');
  } else {
    const zip = writePackage({ version: format, title: titleOf(activity), files: packageFiles(order, site) });
    saveFile(name, zip, 'application/zip');
  }
  return name;
}
