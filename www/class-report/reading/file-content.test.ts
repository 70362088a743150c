import { randomBytes } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { encoded, givenFile as file } from '../../../test/support/class-files';
import { asZip } from '../../../test/support/moodle-exports';
import { asOds, asXls, asXlsx } from '../../../test/support/office-files';
import { ENCODINGS } from '../../shared/encodings';
import { readFileContent } from './file-content';

const read = (content, encoding) => readFileContent(file(content), encoding);

/** An office file with one of its parts rewritten. */
function edited(bytes, path, edit) {
  const files = unzipSync(bytes);
  const [before, after] = [strFromU8(files[path]), edit(strFromU8(files[path]))];
  expect(after).not.toBe(before);
  return asZip({ ...files, [path]: after });
}

describe('Unicode and ASCII name no encoding, whatever is picked', () => {
  const FORMS = {
    'UTF-8': text => Buffer.from(text),
    'UTF-16 LE': text => Buffer.from(text, 'utf16le'),
    'UTF-16 BE': text => Buffer.from(text, 'utf16le').swap16(),
  };

  describe.each(Object.entries(FORMS))('%s', (_, encode) => {
    test.each(['{"player":"Zoë Šimek 一郎 😀"}\r\n', 'Ada Quill\nBo Li\n', '/* ألوان الصف */ a { top: 0 }'])(
      '%j, with and without a byte order mark',
      async text => {
        expect(await read(encode(text))).toEqual({ text, encoding: null });
        expect(await read(encode(`\ufeff${text}`), 'windows-1250')).toEqual({ text, encoding: null });
      },
    );

    test.each(['Олена', '山田花', 'ë', ''])('%j, with a byte order mark', async text => {
      expect(await read(encode(`\ufeff${text}`))).toEqual({ text, encoding: null });
    });
  });

  test.each(['<meta charset="windows-1252"><p>Ada', '<meta charset="windows-1252"><p>Zoë', 'a+b-c ~{ +AOs-'])(
    '%j, which only looks like another encoding',
    async text => expect(await read(text)).toEqual({ text, encoding: null }),
  );
});

describe('any other text names the encoding that was used', () => {
  test.each([
    ['windows-1250', 'Łukasz Wójcik\nMałgorzata Żak\n'],
    ['windows-1251', 'Олена Шевченко\nІван Бондар\n'],
    ['windows-1252', 'Søren Müller\nZoë O’Brien\nFrançoise Lefèvre\n'],
    ['shift_jis', '山田 花\n佐藤 ひろし\n'],
  ])('%s is guessed', async (encoding, text) => {
    expect(await read(encoded(text, encoding))).toEqual({ text, encoding });
  });

  test.each(ENCODINGS)('$name can be picked', async ({ label }) => {
    const bytes = Buffer.from('Ad\xc4\xc1 Quill', 'latin1');
    expect(await read(bytes, label)).toEqual({ text: new TextDecoder(label).decode(bytes), encoding: label });
  });

  test('even when its first accent is far down', async () => {
    const text = `${'Ada Quill\n'.repeat(40_000)}Zoë\n`;
    const content = await read(Buffer.from(text, 'latin1'), 'windows-1252');
    expect([content.encoding, content.text.slice(-4)]).toEqual(['windows-1252', 'Zoë\n']);
  });
});

describe('a spreadsheet', () => {
  test.each([
    ['XLSX', asXlsx],
    ['ODS', asOds],
    ['XLS', asXls],
  ])('as %s gives each sheet by itself, with its gaps, numbers and dates', async (_, write) => {
    const first = [['Zoë', null, 33.33], [], [new Date('2026-03-02T09:05:00Z'), new Date('2018-02-03T00:00:00Z')]];
    expect(await read(write(first, [['Олена']]))).toEqual({
      sheets: [[['Zoë', '', '33.33'], [], ['2026-03-02T09:05:00', '2018-02-03']], [['Олена']]],
    });
  });

  test('in XLSX leaves out phonetic runs, joins styled ones, and undoes escapes', async () => {
    const bytes = edited(asXlsx([['one', 'two', 'three']]), 'xl/sharedStrings.xml', xml =>
      xml
        .replace('<t>one</t>', '<t>山田</t><rPh sb="0" eb="2"><t>ヤマダ</t></rPh><phoneticPr fontId="1"/>')
        .replace(
          '<t>two</t>',
          '<r><t>山</t></r><r><rPr><b/></rPr><t>本</t></r><rPh sb="0" eb="2"><t>ヤマモト</t></rPh>',
        )
        .replace('three', 'AB_x000D_\nCD'),
    );
    expect(await read(bytes)).toEqual({ sheets: [[['山田', '山本', expect.stringMatching(/^AB\r?\nCD$/)]]] });
  });

  test('in ODS leaves out comments, and reads heading rows and grouped rows', async () => {
    const comment = '<office:annotation><dc:creator>Tam</dc:creator><text:p>Left in May</text:p></office:annotation>';
    const bytes = edited(asOds([['Name'], ['Ada']]), 'content.xml', xml =>
      xml
        .replace('<text:p>Ada', `${comment}$&`)
        .replace(
          /(<table:table-row[^]*?<\/table:table-row>)([^]*<\/table:table-row>)/,
          '<table:table-header-rows>$1</table:table-header-rows><table:table-row-group>$2</table:table-row-group>',
        ),
    );
    expect(await read(bytes)).toEqual({ sheets: [[['Name'], ['Ada']]] });
  });

  test('that promises too much is refused before it is unpacked', async () => {
    const huge = asZip({ ...unzipSync(asXlsx([['Ada']])), 'xl/media/photo.png': randomBytes(300_000) });
    // The unpacked size stands 24 bytes into a file's entry in the list.
    huge.writeUInt32LE(201 * 2 ** 20, huge.lastIndexOf('PK\x01\x02') + 24);
    expect(await read(huge)).toEqual({ cause: expect.stringContaining('200 MB unpacked') });
  });
});

test.each([
  [
    'DOCX',
    {
      'word/document.xml': `<w:document><w:body>
        <w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>Ada </w:t></w:r><w:del><w:delText>Ash</w:delText></w:del><w:r><w:t>D&apos;Arcy</w:t><w:br/></w:r><w:ruby><w:rt><w:t>やまだ</w:t></w:rt><w:rubyBase><w:t>山田</w:t></w:rubyBase></w:ruby></w:p>
        <w:p><w:t>Bo</w:t></w:p></w:body></w:document>`,
    },
  ],
  [
    'ODT',
    {
      mimetype: 'application/vnd.oasis.opendocument.text',
      'content.xml': `<office:text>
        <text:h>Ada<text:s/><office:annotation><text:p>Left</text:p></office:annotation>D&#39;Arcy</text:h>
        <text:p><text:ruby><text:ruby-base>山田</text:ruby-base><text:ruby-text>やまだ</text:ruby-text></text:ruby><text:line-break/>Bo</text:p></office:text>`,
    },
  ],
])('a document in %s gives a row for each line, without its asides', async (_, files) => {
  expect(await read(asZip(files))).toEqual({ sheets: [[["Ada D'Arcy"], ['山田'], ['Bo']]] });
});

test.each([
  [/a picture/, Buffer.from('\x89PNG\r\n', 'latin1')],
  [/a zip/, asZip({ 'a.txt': 'Ada' })],
  [/damaged/, asZip({ 'xl/workbook.xml': '<workbook' })],
  [/damaged/, asZip({ 'word/document.xml': '<w:p><w:t>Ada</w:p>' })],
  [/old kind of Office file/, Buffer.from('d0cf11e0a1b11ae1', 'hex')],
])('a file that gives no rows or text says that it is %s', async (cause, content) => {
  expect(await read(content)).toEqual({ cause: expect.stringMatching(cause) });
});

test.each([
  ['DOCX', 'word/document.xml', ['w:tbl', 'w:tr', 'w:tc'], text => `<w:p><w:t>${text}</w:t></w:p>`],
  ['ODT', 'content.xml', ['table:table', 'table:table-row', 'table:table-cell'], text => `<text:p>${text}</text:p>`],
])('a row of a table in %s is one line', async (_, path, [table, row, cell], paragraph) => {
  const inside = (tag, parts) => `<${tag}>${parts.join('')}</${tag}>`;
  const rows = [
    ['Surname', 'Forename'],
    ['Quill', 'Ada'],
  ].map(cells =>
    inside(
      row,
      cells.map(text => inside(cell, [paragraph(text)])),
    ),
  );
  const zip = asZip({ mimetype: 'application/vnd.oasis.opendocument.text', [path]: inside(table, rows) });
  const { sheets } = await read(zip);
  expect(sheets.flat(2).filter(Boolean)).toEqual(['Surname\tForename', 'Quill\tAda']);
});
