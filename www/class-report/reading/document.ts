import { strFromU8 } from 'fflate';
import { loadLibrary } from '../../shared/load-library';

const PARAGRAPHS = ['w:p', 'text:p', 'text:h'];

/** Elements whose text is not the document's own: comments, phonetic guides, deleted text and field codes. */
const ASIDES = ['office:annotation', 'text:ruby-text', 'text:tracked-changes', 'w:rt', 'w:del', 'w:instrText'];

/** Empty elements that stand for white space. */
const SPACES = new Map([
  ['text:s', ' '],
  ['text:tab', '\t'],
  ['text:line-break', '\n'],
  ['w:tab', '\t'],
  ['w:br', '\n'],
]);

/** A table's row is one line, with tabs between its cells. */
const ENDINGS = new Map([
  ['w:tc', '\t'],
  ['w:tr', '\n'],
  ['table:table-cell', '\t'],
  ['table:table-row', '\n'],
]);

/** The lines of a DOCX or ODT file, from the XML of its content. It throws when that is damaged. */
export async function linesIn(xml: Uint8Array): Promise<string[]> {
  const { XmlParser } = await loadLibrary('office');
  const parser = new XmlParser();
  const open: string[] = [];
  let text = '';
  const add = (piece: string = ''): void => {
    const isInText = open.some(name => PARAGRAPHS.includes(name)) && !open.includes('w:pPr');
    if (isInText && !open.some(name => ASIDES.includes(name))) text += piece;
  };
  parser.on('openTag', name => {
    open.push(name);
    add(SPACES.get(name));
  });
  parser.on('closeTag', name => {
    if (PARAGRAPHS.includes(name)) add('\n');
    const ending = ENDINGS.get(name);
    if (ending) text = (text.endsWith(ending === '\t' ? '\n' : '\t') ? text.slice(0, -1) : text) + ending;
    open.pop();
  });
  parser.on('text', (piece, decodeEntities) => add(decodeEntities(piece)));
  parser.parse(strFromU8(xml));
  return text.trimEnd().split('\n');
}
