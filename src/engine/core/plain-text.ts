const DIGIT = /\p{Nd}/u;

// Unicode encodes each script's digits as a run from 0 to 9, and some runs are adjacent.
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/** Text with the digits of any script as 0 to 9. */
export function westernDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, digitValue);
}

/**
 * Text as an ASCII keyboard would have typed it: any script's digits, full-width signs, dashes and
 * spaces become their plain forms, and invisible marks go. NFKC is no use here: it reads `³` as 3.
 */
export function plainText(text: string): string {
  return westernDigits(text)
    .replace(/[\p{Cf}\ufe0f]/gu, '')
    .replace(/[\uff01-\uff5e]/g, wide => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\p{Pd}\u2212\u30fc]/gu, '-')
    .replace(/[\u3001\u060c]/g, ',')
    .replace(/\u3002/g, '.')
    .replace(/\u2019/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
}
