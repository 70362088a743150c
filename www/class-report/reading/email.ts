import { loadLibrary } from '../../shared/load-library';

/** A saved email, with its transfer encodings and line wrapping undone. */
export interface Email {
  /** Its plain text, then its HTML. */
  readonly body: string;
  /** `isInline` marks those that are shown in the text, as a signature's logo is. */
  readonly attachments: readonly { readonly name: string; readonly bytes: Uint8Array; readonly isInline: boolean }[];
}

/** Headers longer than this are not looked through. */
const MAX_HEADERS_LENGTH = 100_000;

/** Whether text begins with an email's headers. */
export function isEmail(text: string): boolean {
  const [headers] = text.slice(0, MAX_HEADERS_LENGTH).split(/\r?\n\r?\n/, 1);
  return /^([\w-]+:|From )/.test(headers) && /^(MIME-Version|Content-Type|Content-Transfer-Encoding):/im.test(headers);
}

/** Reads a saved email. It throws when that cannot be done. */
export async function readEmail(bytes: Uint8Array): Promise<Email> {
  const { parseEmail } = await loadLibrary('email');
  const { text = '', html = '', attachments } = await parseEmail(bytes);
  return {
    body: `${text}\n${html}`,
    attachments: attachments.map(({ filename, content, related, disposition }, index) => ({
      name: filename?.replaceAll('/', ' ') || `#${index + 1}`,
      bytes: new Uint8Array(content as ArrayBuffer),
      isInline: related === true || disposition === 'inline',
    })),
  };
}
