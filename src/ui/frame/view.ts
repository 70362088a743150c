import { forceUpdate } from '@stencil/core';
import { nearestLang } from '../../browser/nearest-lang';
import type { Feature } from '../../browser/feature';
import type { Setting, Size } from '../../engine/settings/readers';
import { enShared, type SharedKey } from '../../locales/english/shared';
import type { LocalePart, MessageTable } from '../../locales/loaded-languages';
import { mathsFor, type Maths } from '../../locales/maths';
import type { English } from '../../locales/message';
import type { Strings } from '../../locales/strings';
import { translatorFor, type Translator } from '../../locales/translator';
import { clearPropsWithAttributes, earlyProps } from './host';
import { textsFeature, watchLanguage } from './language';
import { Styles, type Css } from './styles';

/** What every element of the kit has. */
export interface ViewElement {
  readonly host: HTMLElement;
  readonly size?: unknown;
  readonly symbols?: unknown;
  readonly strings?: Partial<Strings>;
}

/**
 * An element's language, styles and features, and the lifetime of its listeners. `OwnKey` names the texts that only it
 * has.
 */
export class View<OwnKey extends string = never> {
  readonly styles: Styles;
  /** Aborts when the element leaves the page. Each return to the page has a new one. */
  signal?: AbortSignal;
  /** The element's `size` setting, where its default is not the usual one. */
  readonly sizeSetting?: Setting<Size>;
  private connection?: AbortController;
  private cache?: { strings: unknown; symbols: unknown; i18n: Translator<SharedKey | OwnKey>; maths: Maths };
  private readonly english: MessageTable;
  private readonly requested: Set<Feature<unknown>> = new Set();
  private early?: object;

  constructor(
    readonly element: ViewElement,
    ownEnglish: English<OwnKey>,
    css: readonly Css[],
  ) {
    this.english = { ...enShared, ...ownEnglish };
    this.styles = new Styles(element.host, css);
    this.early = earlyProps(element.host);
    clearPropsWithAttributes(element.host);
  }

  /** Starts following the language. The signal aborts when the element leaves the page. */
  connect(): AbortSignal {
    const onLanguageChange = (): void => {
      this.cache = undefined;
      this.update();
    };
    this.disconnect();
    this.connection = new AbortController();
    const signal = (this.signal = this.connection.signal);
    const { host } = this.element;
    Object.assign(host, this.early);
    this.early = undefined;
    this.styles.reset();
    watchLanguage(host, onLanguageChange, signal);
    onLanguageChange();
    return signal;
  }

  /** Drops every listener that was tied to the signal. */
  disconnect(): void {
    this.connection?.abort();
    this.requested.clear();
  }

  /** Gives a feature's module if it has loaded. Otherwise starts loading it, and draws the element again when it arrives. */
  use<Module>(feature: Feature<Module>): Module | undefined {
    const { signal } = this;
    if (!feature.module && signal && !signal.aborted && !this.requested.has(feature as Feature<unknown>)) {
      this.requested.add(feature as Feature<unknown>);
      feature.loadWithRetries(() => this.update(), signal);
    }
    return feature.module;
  }

  /** Starts loading a feature. Gives the wait for it, which has no time limit, or undefined when it has loaded. */
  waitFor<Module>(feature: Feature<Module>): Promise<unknown> | undefined {
    return this.use(feature) ? undefined : new Promise(resolve => feature.whenLoaded(resolve));
  }

  /** Loads a feature's texts in the element's language, where the page's language file came without them. */
  useTexts(part: LocalePart): void {
    const texts = textsFeature(this.i18n.lang, part);
    if (texts) this.use(texts);
  }

  /** Whether a feature that this element uses has failed to load so far. */
  get loadFailed(): boolean {
    return [...this.requested].some(({ module, failures }) => !module && failures > 0);
  }

  /** Adds a feature's English texts and styles, and gives the view with those texts. Call it while drawing. */
  extend<Key extends string>(english: English<Key>, css?: Css): View<OwnKey | Key> {
    Object.assign(this.english, english);
    if (css) this.styles.add(css);
    return this as View<OwnKey> as View<OwnKey | Key>;
  }

  /** Draws the element again. */
  update(): void {
    forceUpdate(this.element);
  }

  /** The texts, in the element's language and with its `strings`. */
  get i18n(): Translator<SharedKey | OwnKey> {
    return this.translators().i18n;
  }

  /** Sums, in the element's language and with its `symbols`. */
  get maths(): Maths {
    return this.translators().maths;
  }

  private translators(): { i18n: Translator<SharedKey | OwnKey>; maths: Maths } {
    const { host, strings, symbols } = this.element;
    if (!this.cache || this.cache.strings !== strings || this.cache.symbols !== symbols) {
      const i18n = translatorFor(this.english as English<SharedKey | OwnKey>, nearestLang(host), strings);
      this.cache = { strings, symbols, i18n, maths: mathsFor(i18n, symbols) };
    }
    return this.cache;
  }
}
