// A browser drops what it cannot read in a style sheet, and says nothing. This finds the pieces, with their lines.

/** Some text, and the line where it begins. */
export interface Piece {
  readonly line: number;
  readonly text: string;
}

/** The pieces of a style sheet. */
export interface Scan {
  /** What stands before each `{`. `within` holds the same for the rules around it. */
  readonly rules: (Piece & { within: string[] })[];
  readonly declarations: { line: number; name: string; value: string; within: string[] }[];
  /** Mistakes in the punctuation, as messages. */
  readonly faults: Piece[];
  /** What would close everything that is left open. */
  ending: string;
}

const TOKEN = /\/\*[^]*?(?:\*\/|$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?|url\((?!\s*["'])[^)\n]*\)|\\[^]|[^]/gi;
const CLOSED_STRING = /^(["'])(?:\\[^]|(?!\1)[^\\])*\1$/;
const CLOSERS: Record<string, string> = { '{': '}', '(': ')', '[': ']' };

/** Splits a style sheet into rules and declarations. */
export function scanCss(css: string): Scan {
  const scan: Scan = { rules: [], declarations: [], faults: [], ending: '' };
  const open: (Piece & { bracket: string })[] = [];
  let [line, start, text, isLoose] = [1, 1, '', false];
  const fault = (at: number, message: string): unknown => scan.faults.push({ line: at, text: message });
  const within = (): string[] => open.map(each => each.text);

  function endStatement(): void {
    const statement = text.trim();
    const [, name, value] = /^([\w-]+)\s*:([^]*)$/.exec(statement) ?? [];
    if (name && open.length > 0) scan.declarations.push({ line: start, name, value: value.trim(), within: within() });
    else if (name) fault(start, `“${name}” is outside any rule. Put it inside :root { }.`);
    else if (statement && !statement.startsWith('@'))
      fault(start, `“${statement.slice(0, 40)}” needs ${open.length > 0 ? 'a colon and a value' : 'a { } after it'}.`);
    text = '';
  }

  function read(token: string): void {
    const last = open.at(-1)?.bracket ?? '{';
    if (last === '{' && token === '{') {
      scan.rules.push({ line: start, text: text.trim(), within: within() });
      open.push({ line, text: text.trim(), bracket: token });
      text = '';
    } else if (last === '{' && (token === ';' || token === '}')) {
      const isAtRule = text.trim().startsWith('@');
      isLoose = open.length === 0 && !isAtRule;
      endStatement();
      if (token === '}' && !open.pop()) fault(line, 'This } closes nothing.');
    } else {
      if (token === '(' || token === '[') open.push({ line, text: '', bracket: token });
      else if (token === CLOSERS[last]) open.pop();
      text += token;
    }
  }

  for (const [token] of css.matchAll(TOKEN)) {
    if (!text.trim()) start = line;
    scan.ending = '';
    if (!token.startsWith('/*')) read(token);
    else if (token.length < 4 || !token.endsWith('*/')) {
      fault(line, 'This comment is never closed with */.');
      scan.ending = ' */';
    }
    if (/^["']/.test(token) && !CLOSED_STRING.test(token)) {
      fault(line, `This ${token[0]} is never closed.`);
      scan.ending = token[0];
    }
    line += token.split('\n').length - 1;
  }

  // A round bracket that is left open swallows the curly ones after it, so it alone is the mistake.
  const unclosed = open.find(each => each.bracket !== '{') ?? open.at(-1);
  if (unclosed) fault(unclosed.line, `This ${unclosed.bracket} is never closed with ${CLOSERS[unclosed.bracket]}.`);
  scan.ending += open.reduce((closers, { bracket }) => CLOSERS[bracket] + closers, '');
  // Anything after the last rule would become part of the next rule's selector.
  if ((isLoose || text.trim()) && open.length === 0) scan.ending += ' {}';
  if (!unclosed) endStatement();
  return scan;
}
