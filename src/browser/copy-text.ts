/** Copies text and returns whether it worked. Without the Clipboard API it calls `select`, which must select that text. */
export async function copyText(text: string, select?: () => void): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A frame or a page on plain HTTP has no clipboard, but may still copy what is selected.
    select?.();
    return document.execCommand('copy');
  }
}

/** Selects a field's text and copies it. */
export function copyField(field: HTMLTextAreaElement | HTMLInputElement): Promise<boolean> {
  field.select();
  return copyText(field.value);
}
