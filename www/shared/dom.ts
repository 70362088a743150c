/** What may stand inside an element. Strings are always text. */
export type Child = Node | string | false | null | undefined;

/** Attributes by name, and listeners under names such as `onclick`. False and null leave an attribute out. */
export type Attributes = Readonly<Record<string, string | boolean | null | undefined | ((event: never) => unknown)>>;

/** Replaces all that a node holds. */
export function fill(parent: ParentNode, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Makes an element. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value as EventListener);
    else if (value || value === '') element.setAttribute(name, value === true ? '' : value);
  }
  if (children.length > 0) fill(element, ...children);
  return element;
}

/** Makes a button. The class `main` marks the one to press. */
export function button(label: string, onclick: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  return el('button', { type: 'button', onclick, ...attributes }, label);
}

/** The element with an id that the page's own markup holds. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Adds a script or a style sheet to the page, and gives whether it loaded. */
export function load(file: string): Promise<boolean> {
  return new Promise(resolve => {
    const done = { onload: () => resolve(true), onerror: () => resolve(false) };
    document.head.append(
      file.endsWith('.css')
        ? el('link', { rel: 'stylesheet', href: file, ...done })
        : el('script', { src: file, ...done }),
    );
  });
}
