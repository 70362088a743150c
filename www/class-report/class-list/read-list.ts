import { nameWords } from '../../../src/engine/core/names';
import { numberedApart, tidyName, withoutEmails } from '../markbook/names';

const HEADING = /^((first|last|full|given|family|sur|fore|pupils?|students?|names?|email|address|id|number|no) ?)+$/;

/** The names in a pasted class list: one to a line, or all on one line. Numbering, a heading row and email addresses are dropped. */
export function readClassList(text: string): string[] {
  const lines = text.trim().split(/[\r\n]+/);
  const items = lines.length > 1 ? lines : lines[0].split(/[,;\t、，،]/);
  const names = items
    .map(item => tidyName(withoutEmails(item).replace(/["\t;]/g, ' ')).replace(/^[\d\s.),•*-]+(?=\p{L})|[\s,]+$/gu, ''))
    .filter(name => /[\p{L}\p{N}]/u.test(name));
  return numberedApart(HEADING.test(nameWords(names[0] ?? '').join(' ')) ? names.slice(1) : names);
}
