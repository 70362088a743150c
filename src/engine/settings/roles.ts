import type { Setting } from './readers';

/**
 * What a setting is for.
 *
 * - `rule`: an attribute that decides the play. It is recorded, and a change applies from the next game.
 * - `player-rule`: a rule that belongs to one player, who usually chooses it inside the game. It is recorded, and no link has it.
 * - `identity`: an attribute that names the record. It has its own field there.
 * - `display`: an attribute that changes the look. It applies at once and is never recorded.
 */
export type Role = 'rule' | 'player-rule' | 'identity' | 'display';

/** A setting's whole description: how it is read, and what it is for. */
export type SettingWithRole<T, R extends Role> = Setting<T> & { readonly role: R };

/** Every setting of one element, by property name. */
export type ElementSettings = Readonly<Record<string, SettingWithRole<unknown, Role>>>;

/** The part of a table of settings that has certain roles. */
export type WithRoles<Table extends ElementSettings, R extends Role> = {
  readonly [Key in keyof Table as Table[Key]['role'] extends R ? Key : never]: Table[Key];
};

/** The settings of a table that are the same for every player of an activity. */
export type Attributes<Table extends ElementSettings> = WithRoles<Table, Exclude<Role, 'player-rule'>>;

/** The type of a record's `settings`: the value of each rule in a table. Later releases may add rules. */
export type Rules<Table extends ElementSettings> = {
  readonly [Key in keyof WithRoles<Table, 'rule' | 'player-rule'>]: Table[Key]['fallback'];
};

/** Describes a setting by its role and its reader. */
export function setting<R extends Role, T>(role: R, reader: Setting<T>): SettingWithRole<T, R> {
  return { ...reader, role };
}

/** The settings of a table that have one of the given roles. */
export function withRoles<Table extends ElementSettings, R extends Role>(
  table: Table,
  ...roles: R[]
): WithRoles<Table, R> {
  const entries = Object.entries(table).filter(([, { role }]) => roles.includes(role as R));
  return Object.fromEntries(entries) as WithRoles<Table, R>;
}

/** The settings of a table that are stored in a record. */
export function rulesIn<Table extends ElementSettings>(table: Table): WithRoles<Table, 'rule' | 'player-rule'> {
  return withRoles(table, 'rule', 'player-rule');
}

/** The settings of a table that are the same for every player of an activity. */
export function attributesIn<Table extends ElementSettings>(table: Table): Attributes<Table> {
  return withRoles(table, 'rule', 'identity', 'display');
}
