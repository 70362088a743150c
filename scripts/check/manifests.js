// Checks manifests against the SCORM schemas: `npm run check:manifests -- <schemas folder>`.
// The folder holds `1.2/all.xsd` and `2004/all.xsd`, each importing the schemas of its version.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { importSource } from '../import-source.js';

const TITLES = [
  'The 7 and 8 times tables',
  `"Tom" & 'Jerry' <b>1 < 2</b> </title></script> ]]> &amp; <!--`,
  'Zoë جدول الضرب 九九 🎲',
  'controls \u0000\u0008\u000b\uffff and half a pair \ud83c',
  'line\r\nbreaks\tand tabs',
  '🎲&'.repeat(300),
  ' ',
];
const FILES = { 'index.html': '', 'scorm.js': '', 'locales/pt-BR.js': '', 'my "theme" & 100%.css': '' };

function stop(message) {
  console.error(message);
  process.exit(1);
}

const [folder] = process.argv.slice(2);
if (!folder) stop('Name the folder of schemas: npm run check:manifests -- <folder>');

const { writePackage } = await importSource('src/lms/package/package.ts');

for (const version of ['1.2', '2004']) {
  const schema = resolve(process.env.INIT_CWD ?? '.', folder, version, 'all.xsd');
  if (!existsSync(schema)) stop(`There is no schema at ${schema}.`);
  for (const title of TITLES) {
    const input = strFromU8(unzipSync(writePackage({ version, title, files: FILES }))['imsmanifest.xml']);
    const { error, status, stderr } = spawnSync('xmllint', ['--noout', '--nonet', '--schema', schema, '-'], { input });
    if (error) stop(`xmllint did not run (${error.code}). Debian has it in libxml2-utils.`);
    if (status !== 0) stop(`The SCORM ${version} manifest for ${JSON.stringify(title)} is not valid:\n${stderr}`);
  }
  console.log(`SCORM ${version}: ${TITLES.length} manifests are valid.`);
}
