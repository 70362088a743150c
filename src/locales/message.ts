/** A text whose form follows its `{count}`, by the plural categories of `Intl.PluralRules`. */
export type Plural = Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & { readonly other: string };

/** One text. `{name}` marks where a value goes. It is always shown as plain text. */
export type Message = string | Plural;

/** A message for each key of an English table. */
export type Messages<English> = { readonly [Key in keyof English]: Message };

/** A table of English texts with the given keys. */
export type English<Key extends string> = Readonly<Record<Key, Message>>;
