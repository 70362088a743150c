// The bridge has no style sheet. Styles that are set on an element's `style` object pass a strict Content Security Policy.

/** Makes an element with some properties and styles. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  style: Partial<CSSStyleDeclaration> = {},
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  Object.assign(made.style, style);
  return made;
}

/** A button that is large enough for a child's finger. */
export function button(label: string, onclick: () => unknown): HTMLButtonElement {
  return element(
    'button',
    { type: 'button', textContent: label, onclick },
    {
      minHeight: '44px',
      margin: '4px 4px 0',
      padding: '0 16px',
      border: '2px solid',
      borderRadius: '10px',
      background: 'none',
      color: 'inherit',
      font: 'inherit',
      fontWeight: '700',
      userSelect: 'none',
    },
  );
}
