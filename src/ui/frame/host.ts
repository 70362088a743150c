// Workarounds for what pages and frameworks do to an element.

/** Whether a name is one of the element's own properties that a page may set. Methods are not. */
function isProp(host: HTMLElement, name: string): boolean {
  return Object.getOwnPropertyDescriptor(Object.getPrototypeOf(host), name)?.set !== undefined;
}

/** The properties set before the element was upgraded. Call it in the constructor, before attributes overwrite them. */
export function earlyProps(host: HTMLElement): object {
  return Object.fromEntries(Object.entries(host).filter(([name]) => isProp(host, name)));
}

/** Makes removing an attribute clear its property too. Vue unsets a number by writing 0 and then doing that. */
export function clearPropsWithAttributes(host: HTMLElement): void {
  host.removeAttribute = name => {
    Element.prototype.removeAttribute.call(host, name);
    if (isProp(host, name)) Object.assign(host, { [name]: undefined });
  };
}

/** Calls back with the names of the element's attributes, now and whenever the page sets one, until `signal` aborts. */
export function watchAttributes(host: HTMLElement, onChange: (names: string[]) => void, signal: AbortSignal): void {
  const check = (): void => onChange(host.getAttributeNames());
  const observer = new MutationObserver(check);
  observer.observe(host, { attributes: true });
  signal.addEventListener('abort', () => observer.disconnect());
  check();
}
