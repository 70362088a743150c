/** Selects a field's text and copies it. Gives whether the browser did copy it. */
export async function copyField(field: HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A frame or a page on plain HTTP has no clipboard, but may still copy what is selected.
    return document.execCommand('copy');
  }
}
