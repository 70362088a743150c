import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { writePackage } from './package';

describe.each([
  ['1.2', 'adlcp:scormtype="sco"'],
  ['2004', 'adlcp:scormType="sco"'],
])('a SCORM %s package', (version, type) => {
  const files = { 'index.html': 'Zoë 🎲', 'locales/de.js': '' };
  const unzip = title =>
    Object.fromEntries(
      Object.entries(unzipSync(writePackage({ version, title, files }))).map(([path, bytes]) => [
        path,
        strFromU8(bytes),
      ]),
    );

  test('holds its files, and a manifest at the root that lists them and sets no mastery score', () => {
    const { 'imsmanifest.xml': manifest, ...rest } = unzip('Tables');
    expect(rest).toEqual(files);
    expect(manifest).toContain(`${type} href="index.html"`);
    expect(manifest).toContain('<file href="locales/de.js"/>');
    expect(manifest).not.toMatch(/mastery|minNormalizedMeasure/i);
  });

  test.each([
    ['a <b> & "c"', 'a &#60;b&#62; &#38; "c"'],
    ['one\u0000\r\ntwo\ud83c', 'one two'],
    ['🎲'.repeat(201), '🎲'.repeat(200)],
    [' ', 'Math Game'],
  ])('keeps a title as text (%#)', (title, written) => {
    expect(unzip(title)['imsmanifest.xml']).toContain(`<title>${written}</title>`);
  });

  test('needs a launch file', () => {
    expect(() => writePackage({ version, title: 'Tables', files: {} })).toThrow('index.html');
  });
});
