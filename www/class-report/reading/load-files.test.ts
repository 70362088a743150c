import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bondGame, writeResultCode } from '../../../src/engine';
import { addInTurn, givenFile as file } from '../../../test/support/class-files';
import { asZip } from '../../../test/support/moodle-exports';
import { recordOf } from '../../../test/support/records';
import { unpackRecord } from '../../../src/storage/packed-record';
import { loadFiles } from './load-files';

const zoe = recordOf(bondGame, { id: 'z', player: 'Zoë' }, '++-');
const json = JSON.stringify(zoe, null, 2);

describe('a re-saved file reads the same', () => {
  test.each([
    ['as it was downloaded', JSON.stringify(zoe)],
    ['with a byte order mark', `\ufeff${json}`],
    ['with two byte order marks', `\ufeff\ufeff${json}`],
    ['with CRLF', `${json.replaceAll('\n', '\r\n')}\r\n`],
    ['as UTF-16', Buffer.from(`\ufeff${json}`, 'utf16le')],
    ['as UTF-16, big-endian and unmarked', Buffer.from(json, 'utf16le').swap16()],
    ['in a list', ` [${json}]`],
  ])('%s', async (_, content) => {
    const { played, messages } = await loadFiles([file(content)]);
    expect([played.map(({ result }) => unpackRecord(result)), messages]).toEqual([[zoe], []]);
  });
});

describe('a bad file is named with its cause, and the rest load', () => {
  test.each([
    [' \n', /empty/],
    [json.slice(0, 200), /cut off or damaged/],
    [`Here is my homework: ${json}`, /other text around/],
    ['[]', /no results/],
    ['[1, null]', /not a results file/],
    ['null', /not a results file/],
    ['Name,Mark', /not a results file/],
    ['PK\x03\x04', /zip is damaged/],
    [Buffer.from('\x89PNG\r\n', 'latin1'), /picture/],
    ['%PDF-1.7', /PDF is not read/],
    ['{\\rtf1 {}}', /rich text/],
    ['{"name": "package"}', /not a results file/],
    [JSON.stringify({ ...zoe, version: 2 }), /newer version 2/],
    [JSON.stringify({ ...zoe, attempts: [{ ...zoe.attempts[2], correct: true }] }), /attempts\[0\]\.correct/],
  ])('case %#', async (content, cause) => {
    const { played, messages } = await loadFiles([file(content, 'bad.json'), file(json)]);
    expect(messages).toEqual([{ file: 'bad.json', text: expect.stringMatching(cause) }]);
    expect(played).toHaveLength(1);
  });

  test('one that cannot be opened', async () => {
    const gone = { name: 'gone.json', size: 9, bytes: () => Promise.reject(new Error('moved')) };
    const { played, messages } = await loadFiles([gone, file(json)]);
    expect(messages).toEqual([{ file: 'gone.json', text: expect.stringMatching(/could not open/) }]);
    expect(played).toHaveLength(1);
  });

  test('bad records in a list, of which the first forty are named', async () => {
    const { played, messages } = await loadFiles([file(JSON.stringify([zoe, ...Array(43).fill(0)]))]);
    expect(played).toHaveLength(1);
    expect(messages).toHaveLength(41);
    expect(messages[0].text).toBe('Result 2 of 44: This is not a game session record.');
    expect(messages[40].text).toBe('3 more results could not be read.');
  });

  test('any bytes give a record or a cause', async () => {
    const spliced = fc
      .tuple(fc.nat(json.length), fc.nat(9), fc.string())
      .map(([at, cut, text]) => json.slice(0, at) + text + json.slice(at + cut));
    const property = fc.asyncProperty(fc.oneof(fc.uint8Array(), fc.json(), spliced), async content => {
      const { played, messages } = await loadFiles([file(content)]);
      expect(played.length + messages.length).toBeGreaterThan(0);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('limits', () => {
  test('a file over 20 MB is refused unread, and one of 20 MB loads', async () => {
    const [over, at] = [1, 0].map(more => ({ ...file(json, `${more}.json`), size: 20 * 2 ** 20 + more }));
    const { played, messages } = await loadFiles([over, at]);
    expect(messages).toEqual([{ file: '1.json', text: 'The file is over the limit of 20 MB.' }]);
    expect(over.bytes).not.toHaveBeenCalled();
    expect(played.map(entry => entry.file)).toEqual(['0.json']);
  });

  test('2,001 files are refused unread', async () => {
    const one = file(json);
    const { played, messages } = await loadFiles(Array(2001).fill(one));
    expect(messages).toEqual([{ text: expect.stringContaining('the limit is 2,000 files') }]);
    expect(played).toEqual([]);
    expect(one.bytes).not.toHaveBeenCalled();
  });

  test('2,000 files load in order, each under its own name, with progress', async () => {
    const ids = Array.from({ length: 2000 }, (_, i) => `id-${i}`);
    const shares = [];
    const files = ids.map(id => file(JSON.stringify({ ...zoe, id }), id));
    const { played } = await loadFiles(files, share => void shares.push(share));
    expect(played.map(entry => [entry.file, entry.result.id])).toEqual(ids.map(id => [id, id]));
    expect(shares).toEqual(ids.map((_, i) => (i + 1) / 2000));
  });

  test('progress moves within one long file', async () => {
    const shares = [];
    await loadFiles([file(JSON.stringify(Array(4).fill(zoe)))], share => void shares.push(share));
    expect(shares).toEqual([0.25, 0.5, 0.75, 1]);
  });
});

describe('pasted text', () => {
  const codeOf = player => `${player} · 2 of 3 right\n${writeResultCode([{ ...zoe, id: player, player }])}`;

  test('gives every code, and names a damaged one by its line and its pupil', async () => {
    const text = ['Ada', 'Bo', 'Cy']
      .map(name => (name === 'Bo' ? codeOf(name).slice(0, -20) : codeOf(name)))
      .join('\nReply\n');
    const { pupils, messages } = await addInTurn(file(text.replace(/.{60}/g, '$&\n> ').toLowerCase()));
    expect(pupils.map(({ name }) => name)).toEqual(['Ada', 'Cy']);
    expect(messages).toEqual([
      {
        file: 'a.json',
        text: expect.stringMatching(/^The code on line \d, after “.bo · 2 of 3 right.”: It is cut off/),
        code: expect.objectContaining({ parts: '' }),
      },
    ]);
  });

  test('may be a web page, with tags and entities inside a code', async () => {
    const html = `<p>${codeOf('Ada').replace(/\w{50}/g, '$&</span><br>&gt;&nbsp;<span class="x">')}</p>`;
    expect((await addInTurn(file(html))).pupils).toMatchObject([{ name: 'Ada', answered: 3 }]);
  });
});

describe('a zip', () => {
  const by = (player, id) => JSON.stringify({ ...zoe, id, player });
  const namesIn = async files =>
    (await addInTurn(file(asZip(files), 'work.zip'))).pupils.map(({ name, games }) => `${name} ${games}`);

  test.each([
    [
      'Moodle’s folders',
      'Sam Adams_2_assignsubmission_file/r.json',
      'Sam Baker_3_assignsubmission_file/Sam/r.json',
      'Sam Adams',
      'Sam Baker',
    ],
    [
      'Moodle’s file names',
      'Sam Adams_2_assignsubmission_file_r.json',
      'Sam Baker_3_assignsubmission_file_r.json',
      'Sam Adams',
      'Sam Baker',
    ],
    [
      'folders of one full name',
      'Sam Lee_12_assignsubmission_file/r.json',
      'Sam Lee_3_assignsubmission_file/r.json',
      'Sam Lee',
      'Sam Lee (2)',
    ],
    [
      'Canvas’s file names',
      'adamssam_51_901_r.json',
      'bakersam_LATE_52_902_r.json',
      'Sam (adamssam)',
      'Sam (bakersam)',
    ],
    ['plain folders', 'Work/Adams, Sam/v1/r.json', 'Work\\Sam Baker\\r.json', 'Adams, Sam', 'Sam Baker'],
  ])('tells two Sams apart by %s', async (_, a, b, ...names) => {
    expect(await namesIn({ [a]: by('Sam', 'a'), [b]: by('Sam', 'b') })).toEqual(names.map(name => `${name} 1`));
  });

  test('keeps one Sam in folders for weeks, and in two assignments', async () => {
    expect(await namesIn({ 'Week 1/r.json': by('Sam', 'a'), 'Week 2/r.json': by('Sam', 'b') })).toEqual(['Sam 2']);
    const week = id => asZip({ [`Sam Lee_${id}_assignsubmission_file/r.json`]: by('sam', `${id}`) });
    expect(await namesIn({ '1.zip': week(4), '2.zip': week(37) })).toEqual(['Sam Lee 2']);
  });

  test('lists each unread file with its folder, and passes over clutter', async () => {
    const files = {
      'Ada/image.png': 'x',
      'Bo/image.png': 'x',
      'Bo/': '',
      '__MACOSX/Bo/._image.png': 'x',
      'Cy_1_assignsubmission_onlinetext/onlinetext.html': `<p>${writeResultCode([zoe])}</p>`,
    };
    const { pupils, messages } = await addInTurn(file(asZip(files), 'work.zip'));
    expect(messages.map(message => message.file)).toEqual(['work.zip/Ada/image.png', 'work.zip/Bo/image.png']);
    expect(pupils).toMatchObject([{ name: 'Cy' }]);
  });

  test('is refused by its list of files when that is too long, or promises too much', async () => {
    const many = asZip(Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [`${i}.json`, ''])));
    const huge = asZip({ 'a.json': randomBytes(300_000) });
    // The unpacked size stands 24 bytes into a file's entry in the list.
    huge.writeUInt32LE(201 * 2 ** 20, huge.lastIndexOf('PK\x01\x02') + 24);
    const { played, messages } = await loadFiles([file(many), file(huge)]);
    expect([played, ...messages.map(({ text }) => text)]).toEqual([
      [],
      expect.stringContaining('2,000 files'),
      expect.stringContaining('200 MB unpacked'),
    ]);
  });
});

describe('each game counts once', () => {
  const early = recordOf(bondGame, { id: 'z', player: 'Zoë' }, '+', { end: false });
  const exact = { ...zoe, attempts: zoe.attempts.map(attempt => ({ ...attempt, ms: 1234 })) };
  const [asFile, asCode] = [JSON.stringify(exact), writeResultCode([{ ...exact, title: 'Week 3' }])];

  test.each([[[early, zoe, zoe]], [[zoe, zoe, early]]])('at its latest revision, order %#', async sessions => {
    const added = await addInTurn(sessions.map(session => file(JSON.stringify(session))));
    expect(added).toMatchObject({
      summary: '2 repeats counted once.',
      messages: [],
      pupils: [{ games: 1, answered: 3 }],
    });
  });

  test.each([[[asFile, asCode]], [[asCode, asFile]]])(
    'with its file’s times and its code’s title, order %#',
    async texts => {
      const { book, activities } = await addInTurn(...texts.map(text => file(text)));
      expect([...book.results.values()].map(unpackRecord)).toEqual([exact]);
      expect(activities).toMatchObject([{ title: 'Week 3' }]);
    },
  );

  test('a later code beats an earlier file', async () => {
    const earlier = { ...early, attempts: exact.attempts.slice(0, 1) };
    expect((await addInTurn(file(asCode), file(JSON.stringify(earlier)))).pupils).toMatchObject([{ answered: 3 }]);
  });

  test('a copy under another name is named', async () => {
    const { pupils, messages } = await addInTurn(file(json), file(JSON.stringify({ ...zoe, player: 'Bo' }), 'Bo.json'));
    expect(pupils).toMatchObject([{ name: 'Zoë' }]);
    expect(messages).toEqual([{ file: 'Bo.json', text: expect.stringMatching(/two names.*for Zoë/) }]);
  });
});

test('each nameless file is a pupil, even where file names are the same', async () => {
  const nameless = (...ids) => file(JSON.stringify(ids.map(id => ({ ...zoe, id, player: undefined }))), 'week-3.json');
  expect((await addInTurn([nameless('a', 'b'), nameless('c')])).pupils).toMatchObject([
    { name: 'No name (week-3.json)', games: 2 },
    { name: 'No name (week-3.json)', games: 1 },
  ]);
});
