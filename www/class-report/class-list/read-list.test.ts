import { expect, test } from 'vitest';
import { readClassList } from './read-list';

test.each([
  ['Ada Quill\r\n\r\n Bo  Lin \n'],
  ['1. Ada Quill\n2) Bo Lin'],
  ['First name\tLast name\tEmail address\nAda\tQuill\tada@example.invalid\nBo\tLin\tbo@example.invalid'],
  ['Ada Quill, Bo Lin'],
  ['"Ada Quill" <ada@example.invalid>; Bo Lin <bo@example.invalid>'],
])('the class list %j is read', text => expect(readClassList(text)).toEqual(['Ada Quill', 'Bo Lin']));

test('a name that is on the list twice is two children', () =>
  expect(readClassList('Sam\nsam')).toEqual(['Sam', 'sam (2)']));
