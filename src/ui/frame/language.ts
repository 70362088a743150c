import { LOCALE_EVENT } from '../../locales/loaded-languages';

/** The element and its ancestors, nearest first, through shadow roots. */
function lineage(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent instanceof Element ? [element, ...lineage(parent)] : [element];
}

/** The nearest `lang` that is not empty. */
export function nearestLang(element: Element): string {
  return (
    lineage(element)
      .map(ancestor => ancestor.getAttribute('lang')?.trim())
      .find(Boolean) ?? 'en'
  );
}

/** Calls back when the element's language changes or a language file arrives, until `signal` aborts. */
export function watchLanguage(element: Element, onChange: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(onChange);
  for (const ancestor of lineage(element)) observer.observe(ancestor, { attributeFilter: ['lang'] });
  signal.addEventListener('abort', () => observer.disconnect());
  addEventListener(LOCALE_EVENT, onChange, { signal });
}
