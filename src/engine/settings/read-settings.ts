import { fail, ok, type EngineError, type Result } from '../core/result';
import type { Fields } from '../core/shape';
import type { Setting } from './readers';

/** A description for each key of `T`. The key is the property, and its dashed form the attribute. */
export type SettingsTable<T> = { readonly [Key in keyof T]: Setting<T[Key]> };

/** Settings as a page gives them: text from attributes, or any value from properties. */
export type RawSettings<T> = { readonly [Key in keyof T]?: unknown };

const MAX_TEXT_LENGTH = 2000;

/** The attribute for a setting's key: `round-seconds` for `roundSeconds`. */
export function attributeName(key: string): string {
  return key.replace(/[A-Z]/g, capital => `-${capital.toLowerCase()}`);
}

/** A value as text, or undefined when it is no text or too long for its setting. */
function asText({ longest = MAX_TEXT_LENGTH }: Setting<unknown>, raw: unknown): string | undefined {
  const items: unknown[] = Array.isArray(raw) ? raw : [raw];
  const printable = items.every(item => ['string', 'number', 'boolean'].includes(typeof item));
  const text = printable ? items.join('\n').trim() : undefined;
  return text && text.length > longest ? undefined : text;
}

/** Reads one setting as people type it. Gives undefined when the value cannot be read. */
export function readSetting<T>(setting: Setting<T>, raw: unknown): T | undefined {
  if (raw === undefined || raw === null) return setting.fallback;
  const text = asText(setting, raw);
  if (text === undefined) return undefined;
  return text === '' && setting.accepts.kind !== 'flag' ? setting.fallback : setting.read(text);
}

/** The error for a value that {@link readSetting} refuses. `name` is the setting's attribute. */
export function settingError(
  name: string,
  setting: Setting<unknown>,
  raw: unknown,
): Extract<EngineError, { code: 'setting' }> {
  const text = asText(setting, raw);
  const entry = text && setting.badEntry?.(text);
  return { code: 'setting', setting: name, accepts: setting.accepts, ...(entry && { entry }) };
}

/** A setting with the default that it has beside some others, such as a `preset`. */
export function withOthers<T>(setting: Setting<T>, others: object): Setting<T> {
  return { ...setting, fallback: setting.fallbackWith?.(others as Fields) ?? setting.fallback };
}

/** Reads every setting of a table, with defaults filled in, or names the first that is bad. A `preset` applies to those after it. */
export function readSettings<T>(table: SettingsTable<T>, raw: RawSettings<NoInfer<T>>): Result<T> {
  const settings: Partial<T> = {};
  for (const key in table) {
    const value = readSetting(withOthers(table[key], settings), raw[key]);
    if (value === undefined) return fail(settingError(attributeName(key), table[key], raw[key]));
    settings[key] = (value && table[key].adjust?.(value, settings)) || value;
  }
  return ok(settings as T);
}
