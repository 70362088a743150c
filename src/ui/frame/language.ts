import { Feature } from '../../browser/feature';
import {
  loadedLocales,
  LOCALE_EVENT,
  localeParts,
  registerLocale,
  type LocalePart,
  type MessageTable,
} from '../../locales/loaded-languages';

const textFeatures: Record<string, Feature<{ readonly default: MessageTable }>> = {};

/** The element and its ancestors, nearest first, through shadow roots. */
function selfAndAncestors(element: Element): Element[] {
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

/** Calls back when the element's language changes or a language file arrives, until `signal` aborts. */
export function watchLanguage(element: Element, onChange: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(onChange);
  for (const ancestor of selfAndAncestors(element)) observer.observe(ancestor, { attributeFilter: ['lang'] });
  signal.addEventListener('abort', () => observer.disconnect());
  addEventListener(LOCALE_EVENT, onChange, { signal });
}

/** The feature that loads and registers one part of a translation. Undefined when the language has no such part. */
export function textsFeature(lang: string, part: LocalePart): Feature<{ readonly default: MessageTable }> | undefined {
  const [language] = lang.split('-');
  const importPart = localeParts()[language]?.[part];
  const key = `${language} ${part}`;
  if (importPart && !textFeatures[key]) {
    textFeatures[key] = new Feature(importPart);
    textFeatures[key].whenLoaded(texts => registerLocale(language, { ...texts.default, ...loadedLocales()[language] }));
  }
  return textFeatures[key];
}
