import { describe, expect, test } from 'vitest';
import { bondGame, writeResultCode, writeResultCodeParts } from '../../../src/engine';
import { addInTurn, givenFile as file } from '../../../test/support/class-files';
import { asZip, moodleRows } from '../../../test/support/moodle-exports';
import { asOds, asXlsx } from '../../../test/support/office-files';
import { recordOf } from '../../../test/support/records';
import { textAsFile } from './input-files';
import { loadFiles } from './load-files';

const zoe = recordOf(bondGame, { id: 'z', player: 'Zoë' }, '++-'.repeat(20));
const code = writeResultCode([zoe]);
const wrapped = between => code.replace(/.{50}/g, `$&${between}`);

const base64 = content => Buffer.from(content).toString('base64').replace(/.{76}/g, '$&\r\n');
const part = (type, encoding, body, more = '') =>
  `Content-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n${more}\r\n${body}\r\n`;
const multipart = (...parts) =>
  `Content-Type: multipart/mixed;\r\n boundary="b"\r\n\r\n${parts.map(each => `--b\r\n${each}`).join('')}--b--\r\n`;
const email = content => `From: Kim <kim@example.invalid>\r\nSubject: Homework\r\nMIME-Version: 1.0\r\n${content}`;

const PNG = Buffer.from('\x89PNG\r\n', 'latin1');
const LOGO = part('image/png', 'base64', base64(PNG), 'Content-Disposition: inline; filename="logo.png"\r\n');
const HTML = `<div>${wrapped('</div><div dir="ltr">&gt;&nbsp;')}</div>`;

const EMAILS = {
  'quoted-printable': email(
    part('text/plain; charset=utf-8', 'quoted-printable', `Zo=C3=AB\r\n${wrapped('=20\r\n=3E=C2=A0=\r\n')}`),
  ),
  base64: email(part('text/plain; charset=utf-8', 'base64', base64(`Zoë\n${code}`))),
  'format=flowed': email(part('text/plain; format=flowed; delsp=yes', '7bit', `> ${wrapped(' \r\n> ')}`)),
  'only an HTML part': email(
    part('text/html', 'quoted-printable', HTML.replaceAll('=', '=3D').replace(/[^=]{40}/g, '$&=\r\n')),
  ),
  'text, HTML and a logo': email(
    multipart(part('text/plain', '7bit', code), part('text/html', 'base64', base64(HTML)), LOGO),
  ),
  'an attached file': email(
    multipart(
      part('text/plain', '7bit', 'Here it is'),
      part('application/json; name="r.json"', 'base64', base64(JSON.stringify(zoe))),
    ),
  ),
  'a forwarded email': email(
    multipart(part('message/rfc822', '7bit', email(part('text/plain', 'base64', base64(code))))),
  ),
  'an earlier email before it': `${email(multipart(part('text/plain', '7bit', 'Hello')))}\r\n${email(part('text/plain', '7bit', code))}`,
};

const WHOLE = { pupils: [{ name: 'Zoë', games: 1, answered: 60 }], messages: [], summary: '' };

describe('a code is whole', () => {
  test.each(Object.entries(EMAILS))('in an email with %s, saved or pasted', async (_, source) => {
    expect(await addInTurn(file(source, 'Zoë homework.eml'))).toMatchObject(WHOLE);
    expect(await addInTurn(textAsFile('Pasted text', source))).toMatchObject(WHOLE);
  });

  test.each([
    ['an object', JSON.stringify({ comments: [{ text: `Zoë\n${wrapped('\r\n\t')}` }] })],
    ['a list whose items have a format of their own', JSON.stringify([{ format: 1, text: wrapped('\n') }])],
    ['JSON Lines', `{"id":1}\n${JSON.stringify({ text: wrapped('\n') })}`],
    ['JSON in JSON', JSON.stringify({ payload: JSON.stringify({ text: wrapped('\n') }) })],
    [
      'escaped markup',
      JSON.stringify({ html: HTML }).replaceAll('<', '\\u003c').replaceAll('&', '\\u0026').replaceAll('/', '\\/'),
    ],
  ])('in a JSON export that is %s', async (_, json) => {
    expect(await addInTurn(file(json))).toMatchObject(WHOLE);
  });

  test.each([
    ['XLSX', asXlsx],
    ['ODS', asOds],
  ])('on several lines of a cell in %s, beside a sheet with a Moodle report', async (_, write) => {
    const { pupils, messages } = await addInTurn(file(write(moodleRows(), [['Answer'], [wrapped('\r\n'), 7]])));
    expect([pupils.map(({ name }) => name).sort(), messages]).toEqual([['Kit Reyes, Jr', "Noé D'Arcy", 'Zoë'], []]);
  });
});

test('an email with a cut code, or with none, says so', async () => {
  const [cut, none] = [`Zoë\n${code.slice(0, 60)}`, 'Hello'].map(body =>
    email(part('text/plain', 'base64', base64(body))),
  );
  const { messages } = await loadFiles([file(cut), file(none)]);
  expect(messages.map(({ text }) => text)).toEqual([
    expect.stringMatching(/after “.Zoë.”: It is cut off/),
    expect.stringMatching(/^This email has no result code/),
  ]);
});

describe('a code in parts', () => {
  const parts = writeResultCodeParts([zoe], Math.ceil(code.length / 3) + 30);

  test('joins across files, and takes its name from their folder', async () => {
    const files = Object.fromEntries(parts.map((text, i) => [`Zoë Ash_4_assignsubmission_file/${i}.txt`, text]));
    expect(await addInTurn(file(asZip(files)))).toMatchObject({ ...WHOLE, pupils: [{ name: 'Zoë Ash', games: 1 }] });
  });

  test('joins across loads, and says each time how many have come', async () => {
    let loaded = { messages: [] };
    const said = [];
    for (const text of [parts[2], parts[2], parts[0].slice(0, 40), parts[0], parts[1]]) {
      loaded = await loadFiles([file(text)], undefined, { waiting: loaded.messages.map(message => message.code) });
      said.push(loaded.messages.map(message => /has 3 parts, and only (\d)/.exec(message.text)[1]).join());
    }
    expect([said, loaded.played.length, loaded.codes.size]).toEqual([['1', '1', '1', '2', ''], 1, 1]);
  });
});

test('a damaged copy is passed over when another file has the code whole', async () => {
  expect(await addInTurn([file(code.slice(0, 60)), file(code)])).toMatchObject(WHOLE);
});
