import { forceUpdate } from '@stencil/core';
import type { EngineError } from '../../engine/core/result';
import { readSetting } from '../../engine/settings/read-settings';
import type { Size } from '../../engine/settings/readers';
import { SIZE } from '../../engine/settings/shared';
import { enShared, type SharedKey } from '../../locales/english/shared';
import { describeError } from '../../locales/errors';
import type { Table } from '../../locales/loaded-languages';
import { mathsFor, type Maths } from '../../locales/maths';
import type { English } from '../../locales/message';
import type { Strings } from '../../locales/strings';
import { wordsFor, type Words } from '../../locales/words';
import { clearPropsWithAttributes, earlyProps, watchAttributes } from './host';
import { nearestLang, watchLanguage } from './language';
import { ScrollCues } from './scroll-cues';
import { Styles } from './styles';

/** What every element of the kit has. */
export interface ViewElement {
  readonly host: HTMLElement;
  readonly size?: unknown;
  readonly symbols?: unknown;
  readonly strings?: Partial<Strings>;
}

/** An element's language and size, and the life of its listeners. `OwnKey` names the texts that only it has. */
export class View<OwnKey extends string = never> {
  readonly styles: Styles;
  private readonly cues: ScrollCues;
  private connection?: AbortController;
  private cache?: { strings: unknown; symbols: unknown; words: Words<SharedKey | OwnKey>; maths: Maths };

  private early?: object;

  constructor(
    readonly element: ViewElement,
    private readonly ownEnglish?: Table,
  ) {
    this.styles = new Styles(element.host);
    this.cues = new ScrollCues(element.host);
    this.early = earlyProps(element.host);
    clearPropsWithAttributes(element.host);
  }

  /** Starts following the language and the size. The signal aborts when the element leaves the page. */
  connect(): AbortSignal {
    const relabel = (): void => {
      this.cache = undefined;
      this.update();
    };
    this.disconnect();
    this.connection = new AbortController();
    const { signal } = this.connection;
    const { host } = this.element;
    Object.assign(host, this.early);
    this.early = undefined;
    this.styles.connect(() => this.update(), signal);
    this.cues.connect(signal);
    watchLanguage(host, relabel, signal);
    watchAttributes(host, signal);
    relabel();
    return signal;
  }

  /** Call from `componentDidRender`. */
  rendered(): void {
    this.cues.rendered();
  }

  /** Drops every listener that was tied to the signal. */
  disconnect(): void {
    this.connection?.abort();
  }

  /** Draws the element again. */
  update(): void {
    forceUpdate(this.element);
  }

  /** The texts, in the element's language and with its `strings`. */
  get words(): Words<SharedKey | OwnKey> {
    return this.wording().words;
  }

  /** Sums, in the element's language and with its `symbols`. */
  get maths(): Maths {
    return this.wording().maths;
  }

  /** The element's size, or the default while the attribute cannot be read. */
  get size(): Size {
    return readSetting(SIZE, this.element.size) ?? SIZE.fallback;
  }

  /** An `Error` for a page's script: words as its message, and the engine's data as its cause. */
  toError(cause: EngineError): Error {
    return new Error(describeError(this.words, cause), { cause });
  }

  private wording(): { words: Words<SharedKey | OwnKey>; maths: Maths } {
    const { host, strings, symbols } = this.element;
    if (!this.cache || this.cache.strings !== strings || this.cache.symbols !== symbols) {
      const words = wordsFor(
        { ...enShared, ...this.ownEnglish } as English<SharedKey | OwnKey>,
        nearestLang(host),
        strings,
      );
      this.cache = { strings, symbols, words, maths: mathsFor(words, symbols) };
    }
    return this.cache;
  }
}
