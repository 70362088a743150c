import { isWithin } from '../core/numbers';
import { plainText } from '../core/plain-text';
import type { Accepts, BadEntry } from '../core/result';
import type { Fields } from '../core/shape';

/** One setting, described once for the elements, the player page and the builder. */
export interface Setting<T> {
  /** What the setting accepts. */
  readonly accepts: Accepts;
  /** The value when the setting is empty or missing. */
  readonly fallback: T;
  /** Reads text that is not empty, or gives undefined when it cannot. */
  readonly read: (text: string) => T | undefined;
  /** The value that takes the place of `fallback`, given the settings before it in its table. */
  readonly fallbackWith?: (others: Fields) => T | undefined;
  /** Adjusts a value that is not null to the settings before it in its table. */
  adjust?(value: T, others: Fields): T;
  /** The most characters that are read, where that is not 2,000. */
  readonly longest?: number;
  /** For a list that `read` refuses, the entry that is the cause. */
  readonly badEntry?: (text: string) => BadEntry | undefined;
}

/** An element's box: fixed CSS pixels, the container's width, or the container's box. */
export type Size = { readonly width: number; readonly height: number } | 'auto' | 'fill';

/** Lower-cases text, and replaces variants of signs with their plain forms. */
export function normalise(text: string): string {
  return plainText(text).toLowerCase();
}

/** The items of a list, however they are separated. */
export function listItems(text: string): string[] {
  return text.split(/[ ,;&]+/).filter(item => item && item !== 'and');
}

/** A whole number within limits, or undefined. */
export function readInteger(text: string, min: number, max: number): number | undefined {
  const match = /^\+?(\d+|\d{1,3}[,. ]\d{3})(?:[.,]0{0,2})?$/.exec(text);
  const value = Number(match?.[1].replace(/\D/, ''));
  return isWithin(value, min, max) ? value : undefined;
}

/** A setting that is one of a few words. */
export function choice<T extends string, F extends T | null>(choices: readonly T[], fallback: F): Setting<T | F> {
  return {
    accepts: { kind: 'choice', choices },
    fallback,
    read: text => choices.find(word => word === normalise(text)),
  };
}

/** A setting that lists some of a few words. It reads to the order of `all`, however it was typed. */
export function choices<T extends string>(
  all: readonly T[],
  signs: readonly string[] = [],
): Setting<readonly T[] | null> {
  const wordFor = (item: string): string => all[signs.findIndex(group => [...group].includes(item))] ?? item;
  return {
    accepts: { kind: 'choices', choices: all },
    fallback: null,
    read(text) {
      const spaced = normalise(text).replace(/subtract[ _]?from/g, 'subtract-from');
      const words = listItems(spaced).flatMap(item => (/[a-z]{2}/.test(item) ? item : [...item].map(wordFor)));
      const chosen = all.filter(word => words.includes(word));
      return chosen.length > 0 && chosen.length === new Set(words).size ? chosen : undefined;
    },
  };
}

/** A setting that is a whole number. */
export function integer<F extends number | null>(min: number, max: number, fallback: F): Setting<number | F> {
  return { accepts: { kind: 'integer', min, max }, fallback, read: text => readInteger(normalise(text), min, max) };
}

/** A setting that is a number of seconds, or `off`. */
export function seconds(min: number, max: number, fallback: number | 'off'): Setting<number | 'off'> {
  return {
    accepts: { kind: 'seconds', min, max },
    fallback,
    read: text =>
      normalise(text) === 'off' ? 'off' : readInteger(normalise(text).replace(/ ?s(ec(ond)?s?)?$/, ''), min, max),
  };
}

/** A setting that is free text of at most `max` characters. */
export function freeText(max: number): Setting<string | null> {
  return {
    accepts: { kind: 'text', max },
    fallback: null,
    read(text) {
      const composed = text.normalize('NFC');
      return [...composed].length <= max ? composed : undefined;
    },
  };
}

/** A setting that is on when present, unless it reads `false`, `no`, `off` or `0`. */
export const flag: Setting<boolean> = {
  accepts: { kind: 'flag' },
  fallback: false,
  read: text => !/^(false|no|off|0)$/.test(normalise(text)),
};

/** The setting for an element's box, with each side from `min` to `max` pixels. */
export function box(min: number, max: number, side: number): Setting<Size> {
  return {
    accepts: { kind: 'size', min, max },
    fallback: { width: side, height: side },
    read(text) {
      const word = normalise(text);
      if (word === 'auto' || word === 'fill') return word;
      const sides = word
        .replace(/ ?px/g, '')
        .split(/ ?[x×*] ?/)
        .map(length => readInteger(length, min, max));
      if (sides.length > 2 || sides.includes(undefined)) return undefined;
      const [width, height = width] = sides as number[];
      return { width, height };
    },
  };
}

/** The setting for the two signs that stand for times and divide. */
export const signPair: Setting<readonly [times: string, divide: string] | null> = {
  accepts: { kind: 'symbols' },
  fallback: null,
  read(text) {
    const signs = [...text.replace(/[\s,;\p{Cf}]|\ufe0f/gu, '')];
    const [times, divide] = signs;
    return signs.length === 2 && times !== divide && !/[\d+=-]/.test(plainText(text)) ? [times, divide] : undefined;
  },
};
