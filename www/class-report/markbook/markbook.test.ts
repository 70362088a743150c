import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '../../../src/storage/class/changes';
import { addInTurn, givenFile } from '../../../test/support/class-files';
import { bookOf, exampleClass, trickOf } from '../../../test/support/class-records';
import { asText, moodleRows } from '../../../test/support/moodle-exports';
import { loadFiles } from '../reading/load-files';
import { reportOf } from '../report/report';
import { classListOf } from '../../../src/storage/class/class-list';
import { writeClassFile } from '../../../src/storage/class/class-file';
import { decisionValue, decision, emptyMarkbook, withEntries } from '../../../src/storage/class/markbook';

const open = text => loadFiles([givenFile(text)]);
const restored = async text => {
  const [saved] = (await open(text)).classes;
  return withEntries(emptyMarkbook(saved.id), saved);
};

describe('a class file', () => {
  test('gives back the whole markbook', async () => {
    const { book: moodle } = await addInTurn(givenFile(asText(moodleRows())));
    const sessions = [...exampleClass(), { ...trickOf({ id: 't' }), title: 'Magic' }, ...moodle.results.values()];
    const book = bookOf(sessions, {
      'class-name': '4B',
      list: 'Amir\nFay',
      'name:dev': 'Ben',
      'remove:Eli-race': 'removed',
    });
    expect(await restored(writeClassFile(book))).toEqual(book);
  });

  test('of version 1 opens whole', async () => {
    const book = await restored(readFileSync('test/fixtures/class-v1.json', 'utf8'));
    const { pupils, absent, removed, activities } = reportOf(book);
    expect(pupils.map(({ name, correct, answered }) => `${name} ${correct}/${answered}`).sort()).toEqual([
      'Ada Quill 5/7',
      "Noé D'Arcy 3/4",
      'Sam B 0/0',
    ]);
    expect([decisionValue(book, 'class-name'), absent[0].name, removed.length, activities.length]).toEqual([
      '4B',
      'Fay',
      1,
      4,
    ]);
  });

  test('of version 1 that was just saved counts as unchanged, though its list is migrated', async () => {
    const book = await restored(readFileSync('test/fixtures/class-v1.json', 'utf8'));
    // What the release that wrote the file works out.
    expect(fingerprintOf(book)).toBe('5 7529');
  });

  test('of version 2 opens whole', async () => {
    const book = await restored(readFileSync('test/fixtures/class-v2.json', 'utf8'));
    expect(classListOf(book)).toEqual(['Ada Quill', 'Di Ray', 'Cy Oak']);
    expect(reportOf(book).tries.map(({ correct, answered }) => `${correct}/${answered}`)).toEqual(['3/4', '3/3']);
  });

  const text = writeClassFile(bookOf(exampleClass()));
  test.each([
    ['of a later release', text.replace('"version":2', '"version":3'), /newer release/],
    ['that is cut off', text.slice(0, 900), /cut off/],
    ['with bad decisions', text.replace('"decisions":[]', '"decisions":[1]'), /damaged: its “decisions”/],
  ])('%s is refused by name', async (_, content, cause) => {
    expect(await open(content)).toMatchObject({ classes: [], messages: [{ text: expect.stringMatching(cause) }] });
  });

  test('with one bad result gives the rest', async () => {
    const { classes, messages } = await open(text.replace('"rows":"', '"rows":"!'));
    expect([classes[0].results.length, messages[0].text]).toEqual([10, expect.stringContaining('Result 1 of 11')]);
  });

  test('may be over the limit for other files', async () => {
    expect((await loadFiles([{ ...givenFile(text), size: 30 * 2 ** 20 }])).classes).toHaveLength(1);
  });
});

test('a new decision wins over one from a clock that ran ahead, and changes the fingerprint', () => {
  const book = withEntries(emptyMarkbook('c'), { decisions: [{ key: 'class-name', value: '4B', at: 9e12 }] });
  const after = withEntries(book, { decisions: [decision(book, 'class-name', '5C', 5)] });
  expect(decisionValue(after, 'class-name')).toBe('5C');
  expect(fingerprintOf(after)).not.toBe(fingerprintOf(book));
});
