import { OPERATORS } from './facts';
import { OPERATION_NAMES } from './operations';
import {
  box,
  choice,
  choices,
  flag,
  freeText,
  integer,
  numbers,
  seconds,
  signPair,
  span,
  type Setting,
} from './readers';
import { fail, ok, type Result } from './result';
import { DIFFICULTIES, type BondSettings, type MysterySettings, type RaceSettings, type TimeFactor } from './session';

/** A description for each key of `T`. The key is the property, and its dashed form the attribute. */
export type SettingsTable<T> = { readonly [Key in keyof T]: Setting<T[Key]> };

/** Settings as a page gives them: text from attributes, or any value from properties. */
export type RawSettings<T> = { readonly [Key in keyof T]?: unknown };

const LONGEST_TEXT = 2000;

/** The player's choices of time in the race. */
export const TIME_FACTORS: readonly TimeFactor[] = [1, 1.5, 2, 'off'];

/** The settings that name a record and are no rule of play. */
export const IDENTITY_SETTINGS = { seed: freeText(200), player: freeText(100) };

/** The settings that change how an element looks. They apply at once and are never recorded. */
export const DISPLAY_SETTINGS = {
  size: box(100, 4000, 500),
  keypad: choice(['auto', 'on', 'off'], 'auto'),
  symbols: signPair,
};

const difficulty = choice(DIFFICULTIES, 'medium');
const anyDifficulty = choice(DIFFICULTIES, null);

/** The rules of `<math-game>`. */
export const BOND_SETTINGS: SettingsTable<BondSettings> = {
  difficulty,
  doubles: flag,
  questions: integer(1, 1000, null),
  adaptive: flag,
  remember: flag,
};

const raceAttributes: SettingsTable<Omit<RaceSettings, 'timeFactor'>> = {
  difficulty,
  target: integer(1, 1000, 101),
  rounds: integer(1, 100, 25),
  roundSeconds: seconds(5, 3600, 30),
  operations: choices(OPERATORS, ['+', '-', '×x*·⋅', '÷/:']),
  tables: numbers(1, 99),
  sums: span(0, 1000, 3),
  locked: flag,
  adaptive: flag,
  remember: flag,
};

/** The rules of `<mathmatic-race>`. The player chooses `timeFactor`; it is no attribute. */
export const RACE_SETTINGS: SettingsTable<RaceSettings> = {
  ...raceAttributes,
  timeFactor: {
    accepts: { kind: 'choice', choices: TIME_FACTORS.map(String) },
    fallback: 1,
    read: text => TIME_FACTORS.find(factor => String(factor) === text),
  },
};

/** The rules of `<mystery-number>`. */
export const MYSTERY_SETTINGS: SettingsTable<MysterySettings> = {
  difficulty: anyDifficulty,
  operations: choices(OPERATION_NAMES),
};

const { size, keypad } = DISPLAY_SETTINGS;

/** Every setting that each element takes as an attribute, by tag. */
export const ELEMENT_SETTINGS = {
  'math-game': { ...BOND_SETTINGS, ...IDENTITY_SETTINGS, size },
  'mathmatic-race': { ...raceAttributes, ...IDENTITY_SETTINGS, ...DISPLAY_SETTINGS },
  'mystery-number': { ...MYSTERY_SETTINGS, ...IDENTITY_SETTINGS, size, keypad },
  'session-analysis': { difficulty: anyDifficulty, seed: IDENTITY_SETTINGS.seed, size, symbols: signPair },
};

/** The attribute for a setting's key: `round-seconds` for `roundSeconds`. */
export function attributeName(key: string): string {
  return key.replace(/[A-Z]/g, capital => `-${capital.toLowerCase()}`);
}

function asText(raw: unknown): string | undefined {
  const items: unknown[] = Array.isArray(raw) ? raw : [raw];
  const printable = items.every(item => ['string', 'number', 'boolean'].includes(typeof item));
  return printable ? items.join(' ').trim() : undefined;
}

/** Reads one setting as people type it. Gives undefined when the value cannot be read. */
export function readSetting<T>(setting: Setting<T>, raw: unknown): T | undefined {
  if (raw === undefined || raw === null) return setting.fallback;
  const text = asText(raw);
  if (text === undefined || text.length > LONGEST_TEXT) return undefined;
  return text === '' && setting.accepts.kind !== 'flag' ? setting.fallback : setting.read(text);
}

/** Reads every setting of a table, with defaults filled in, or names the first that is bad. */
export function readSettings<T>(table: SettingsTable<T>, raw: RawSettings<NoInfer<T>>): Result<T> {
  const settings: Partial<T> = {};
  for (const key in table) {
    const value = readSetting(table[key], raw[key]);
    if (value === undefined) return fail({ code: 'setting', setting: attributeName(key), accepts: table[key].accepts });
    settings[key] = value;
  }
  return ok(settings as T);
}
