// Checks manifests against the SCORM schemas: `npm run check:manifests -- <schemas folder>`.
// The folder holds `1.2/all.xsd` and `2004/all.xsd`, each importing the schemas of its version.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, inject, test } from 'vitest';
import { writePackage } from '../../src/lms/package/package';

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

const [folder] = inject('args');
if (!folder) throw new Error('Name the folder of schemas: npm run check:manifests -- <folder>');

describe.each(['1.2', '2004'] as const)('a SCORM %s manifest is valid', version => {
  const schema = resolve(process.env.INIT_CWD ?? '.', folder, version, 'all.xsd');

  test.for(TITLES)('with title %#', title => {
    const input = strFromU8(unzipSync(writePackage({ version, title, files: FILES }))['imsmanifest.xml']);
    const { error, status, stderr } = spawnSync('xmllint', ['--noout', '--nonet', '--schema', schema, '-'], { input });
    expect(error, 'xmllint did not run. Debian has it in libxml2-utils.').toBeUndefined();
    expect(status, String(stderr)).toBe(0);
  });
});
