const IME_KEY_CODE = 229;

/** Whether a key is an Enter that submits, and not one that confirms an input method's text. */
export function isSubmitKey({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  // Safari ends a composition before it fires `keydown`, so `isComposing` is false and only the key code shows it.
  return key === 'Enter' && !isComposing && keyCode !== IME_KEY_CODE;
}
