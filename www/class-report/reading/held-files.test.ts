import { describe, expect, test } from 'vitest';
import { bondGame, writeResultCode } from '../../../src/engine';
import { encoded, givenFile as file, zipWithRawPaths } from '../../../test/support/class-files';
import { asZip, exportOf } from '../../../test/support/moodle-exports';
import { recordOf } from '../../../test/support/records';
import { loadFiles } from './load-files';

const resultOf = (player, id = player) => recordOf(bondGame, { id, player }, '++-');
const jsonOf = (player, id) => JSON.stringify(resultOf(player, id));
const namesIn = ({ played, reports }) => [
  ...played.map(({ result }) => result.account ?? result.head.player),
  ...reports.flat().map(({ account }) => account),
];

const read = (given, options) => loadFiles([given].flat(), undefined, options);
const heldIn = ({ messages }) => messages.map(({ held }) => held);

describe('text that is not Unicode', () => {
  test.each([
    ['windows-1250', exportOf('Łukasz Żak', 'Ada Quill', 'Michał Nowak'), ['Łukasz Żak', 'Michał Nowak'], 3],
    ['windows-1251', exportOf('Олена'), ['Олена'], 1],
    ['windows-1252', jsonOf('Zoë', 'z'), ['Zoë'], 1],
    ['shift_jis', jsonOf('山田 花', 'y'), ['山田 花'], 1],
  ])('in %s adds nothing until its names are confirmed', async (encoding, text, names, count) => {
    const given = file(encoded(text, encoding));
    const [guessed, picked] = [await read(given), await read(given, { encoding })];
    expect([namesIn(guessed), heldIn(guessed)]).toMatchObject([[], [{ file: given }]]);
    expect([namesIn(picked), heldIn(picked)]).toMatchObject([[], [{ encoding, words: names }]]);
    const confirmed = await read(given, { encoding, isConfirmed: true });
    expect([namesIn(confirmed), confirmed.messages]).toEqual([expect.arrayContaining(names), []]);
    expect(namesIn(confirmed)).toHaveLength(count);
  });

  test('is held for its other words when no name has an accent, since a month decides a row’s id', async () => {
    const text = exportOf('Ada Quill').replaceAll('March', 'października');
    const [{ words }] = heldIn(await read(file(encoded(text, 'windows-1250')), { encoding: 'windows-1250' }));
    expect(words).toEqual(['2 października 2026']);
  });

  test('is not held for codes, which hold their own names', async () => {
    const text = `Łukasz, dziękuję\n${writeResultCode([resultOf('Łukasz')])}`;
    const loaded = await read(file(encoded(text, 'windows-1250')));
    expect([namesIn(loaded), loaded.messages]).toEqual([['Łukasz'], []]);
  });

  test('holds back no other file, and keeps two people with one name apart', async () => {
    const inFolder = (id, content) => file(content, `Zoë Ash_${id}_assignsubmission_file/r.json`);
    const first = await read([inFolder(3, Buffer.from(jsonOf('Zoë', 'a'), 'latin1')), inFolder(7, jsonOf('Zoë', 'b'))]);
    const { file: given, beside } = heldIn(first).find(Boolean);
    expect(namesIn(first)).toEqual(['Zoë Ash (2)']);
    expect(namesIn(await read(given, { beside, isConfirmed: true }))).toEqual(['Zoë Ash']);
  });
});

describe('the names in a zip', () => {
  const path = (name, form = 'latin1') => Buffer.from(`${name}_5_assignsubmission_file/r.json`, form);
  const zipOf = rawPath => file(zipWithRawPaths([[rawPath, jsonOf('Pupil')]]), 'work.zip');

  test.each([
    ['Zoë Müller', 'Zo\x89 M\x81ller'],
    ['Łukasz Wójcik', '\x9dukasz W\xa2jcik'],
    ['Иван Петров', '\x88\xa2\xa0\xad \x8f\xa5\xe2\xe0\xae\xa2'],
  ])('from Windows read as %s, once confirmed', async (name, bytes) => {
    expect(heldIn(await read(zipOf(path(bytes))))).toMatchObject([{ words: [name] }]);
    expect(namesIn(await read(zipOf(path(bytes)), { isConfirmed: true }))).toEqual([name]);
  });

  test.each([
    ['windows-1252', 'José Núñez', 'Jos\x82 N\xa3\xa4ez'],
    ['windows-1254', 'Ayşe', 'Ay\x9fe'],
    ['shift_jis', '山本 能', '\x8e\x52\x96\x7b \x94\x5c'],
  ])('follow a pick of %s', async (encoding, name, bytes) => {
    expect(namesIn(await read(zipOf(path(bytes)), { encoding, isConfirmed: true }))).toEqual([name]);
  });

  test.each(['Zoë Müller', 'Олена', '山田 花'])('in UTF-8, marked or not, give %s without a question', async name => {
    for (const zip of [zipOf(path(name, 'utf8')), file(asZip({ [path(name, 'utf8')]: jsonOf('Pupil') }))]) {
      const loaded = await read(zip);
      expect([namesIn(loaded), loaded.messages]).toEqual([[name], []]);
    }
  });

  test('raise no question where they name nobody', async () => {
    const loaded = await read(zipOf(Buffer.from('work/Zo\x89-week-3.json', 'latin1')));
    expect([namesIn(loaded), loaded.messages]).toEqual([['Pupil'], []]);
  });
});
