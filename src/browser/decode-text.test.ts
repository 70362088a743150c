import { describe, expect, test } from 'vitest';
import { decodeText } from './decode-text';

const ENCODINGS = {
  'UTF-8': text => Buffer.from(text),
  'UTF-16 LE': text => Buffer.from(text, 'utf16le'),
  'UTF-16 BE': text => Buffer.from(text, 'utf16le').swap16(),
};
const TEXTS = ['{"player":"Zoë Šimek 一郎 😀"}\r\n', '/* ألوان الصف */ a{}', '[]', ''];

describe.each(Object.entries(ENCODINGS))('%s', (_, encode) => {
  test.each(TEXTS)('reads %j with and without a byte order mark', text => {
    expect(decodeText(encode(text))).toBe(text);
    expect(decodeText(encode(`\ufeff${text}`))).toBe(text);
  });
});

test('reads what is not UTF-8 as Windows-1252', () => {
  expect(decodeText(Uint8Array.of(0x5a, 0x6f, 0xeb, 0x20, 0x8a, 0x92, 0x80))).toBe('Zoë Š’€');
});

test('keeps to UTF-8 where a byte order mark says so, and marks the damage', () => {
  expect(decodeText(Uint8Array.of(0xef, 0xbb, 0xbf, 0xc3, 0xab, 0xff))).toBe('ë\ufffd');
});

test('does not take a stray zero, or padding, for UTF-16', () => {
  for (const text of ['{"player":"Ada Lovelace"}\0', '{"a":1}\0\0\0\0\0\0\0\0']) {
    expect(decodeText(Buffer.from(text))).toBe(text);
  }
});
