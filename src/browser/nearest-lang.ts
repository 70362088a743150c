import { canonicalLang } from '../locales/translator';

/** The element and its ancestors, nearest first, through shadow roots. */
export function selfAndAncestors(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent instanceof Element ? [element, ...selfAndAncestors(parent)] : [element];
}

/** The nearest `lang` that is not empty. */
export function nearestLang(element: Element): string {
  return (
    selfAndAncestors(element)
      .map(ancestor => ancestor.getAttribute('lang')?.trim())
      .find(Boolean) ?? 'en'
  );
}

/** The same in its standard form. Numbers are read and spoken in it, whether or not the kit has texts for it. */
export function pageLang(element: Element): string {
  return canonicalLang(nearestLang(element));
}
