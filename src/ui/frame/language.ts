import { Feature } from '../../browser/feature';
import { selfAndAncestors } from '../../browser/nearest-lang';
import {
  loadedLocales,
  LOCALE_EVENT,
  localeParts,
  registerLocale,
  type LocalePart,
  type MessageTable,
} from '../../locales/loaded-languages';

const textFeatures: Record<string, Feature<{ readonly default: MessageTable }>> = {};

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
