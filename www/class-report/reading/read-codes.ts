import { msg, str } from '@lit/localize';
import { findParts } from '../../../src/engine/codes/parts';
import { findResultCodes, type FoundCode } from '../../../src/engine/codes/read-code';
import type { EngineError } from '../../../src/engine/core/result';
import { describeError } from '../../../src/locales/errors';
import { plural } from '../../../src/locales/teacher/language';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { isolated, tidyName, withoutEmails } from '../markbook/names';
import type { Item } from './item';

const MAX_QUOTE_LENGTH = 80;

/** Why a code could not be read, and what to do about it. */
export function describeCodeError(error: EngineError, parts?: FoundCode['parts']): string {
  if (parts)
    return plural(
      msg(
        'It has {count, plural, one {# part} other {# parts}}, and only {found, number} of them came. Add the rest, or ask for all the text from “Copy result”.',
        { desc: '“It” is a result code.' },
      ),
      { count: parts.count, found: parts.found },
    );
  if (error.code === 'newer')
    return msg('A newer release made it. Read it with an up-to-date copy of this page.', {
      desc: '“It” is a result code.',
    });
  const isDamaged = error.code === 'field' && error.field === 'checksum';
  return isDamaged
    ? msg('It is cut off or damaged. Ask the pupil for it again.', { desc: '“It” is a result code.' })
    : describeError(teacherI18n, error);
}

/** Names a code by the readable line before it, which has the pupil's name. */
function nameOfCode(text: string, at: number): string {
  const before = text.slice(0, at).split('\n');
  const line = before
    .slice(-3)
    .map(each => tidyName(withoutEmails(each.slice(-500)).replace(/^[\s>|"]+|[\s>|",;]+$/g, '')));
  const quote = line
    .filter(each => each && !/[\da-z]{40}/i.test(each))
    .pop()
    ?.slice(-MAX_QUOTE_LENGTH);
  const number = teacherI18n.number(before.length);
  return quote
    ? msg(str`The code on line ${number}, after “${isolated(quote)}”`)
    : msg(str`The code on line ${number}`);
}

/** The text of a web page, such as an LMS makes of a typed submission. A tag or an entity inside a code would damage it. */
function withoutMarkup(source: string): string {
  const isPage = /<\/?(html|body|p|div|span|br)\b[^<>@]*>/i.test(source);
  const text = isPage ? source.replace(/<(br|\/p|\/div)\b[^<>]*>/gi, '\n').replace(/<\/?[a-z][^<>]*>/gi, '') : source;
  return text.replace(/&(gt|nbsp|shy|#\w+);/g, '');
}

/** Text with JSON's escapes undone. An export writes a line break as `\n`, whose letter would count as part of a code. */
function withoutEscapes(source: string): string {
  return source.replace(/\\{1,8}(?:u([\da-fA-F]{4})|([nrt/"]))/g, (_, hex: string | undefined, sign: string) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : sign.replace('n', '\n').replace(/[rt]/, ' '),
  );
}

/** The text of each whole part of one code. */
function partsOf(text: string, id: string): string {
  const found = findParts(text);
  return found
    .flatMap(({ at, codeId, part }, i) => (codeId === id && part.ok ? text.slice(at, found[i + 1]?.at) : []))
    .join('\n');
}

/** The results of every code in some text. One that is not whole is called `name`, or else named by its line. */
export function readCodes(source: string, name?: string): Item[] {
  const text = withoutMarkup(withoutEscapes(source));
  return findResultCodes(text).flatMap(({ at, id, sessions, parts }): Item[] => {
    if (sessions.ok) return sessions.value.map(session => ({ session, fromCode: true, codeId: id }));
    const code = { id, name: name ?? nameOfCode(text, at), parts: parts ? partsOf(text, id) : '' };
    return [{ cause: `${code.name}: ${describeCodeError(sessions.error, parts)}`, code }];
  });
}
