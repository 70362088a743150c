// The list of numbered fields that ends each record in version 2. All fields have one form, so a reader can skip one
// that it does not know. A later release adds a number here, and needs no new version.
import type { TitledSession } from '../reports/title';
import type { BitReader } from './bit-reader';
import type { BitWriter } from './bit-writer';
import { isText, MAX_COUNT } from '../core/shape';

/** A reader may skip an even number. An odd one is for a field without which the record would be misread. */
const TEXT_FIELDS = { sender: 0, assignedTopics: 2, pupilId: 4, workId: 6 } as const;

type FieldName = keyof typeof TEXT_FIELDS;

const NAMES = Object.keys(TEXT_FIELDS) as FieldName[];

/** Writes the fields that a record has. Each is its number, some texts and a table. */
export function writeExtraFields(writer: BitWriter, session: TitledSession): void {
  const names = NAMES.filter(name => isText(session[name]));
  writer.count(names.length);
  for (const name of names) {
    writer.count(TEXT_FIELDS[name]);
    writer.count(1);
    writer.text(session[name] as string);
    writer.table([]);
  }
}

/** Reads a record's fields. It returns null when one of them needs a later release. */
export function readExtraFields(reader: BitReader): Pick<TitledSession, FieldName> | null {
  const fields: Partial<Record<FieldName, string>> = {};
  for (let left = reader.count(); left > 0; left--) {
    const number = reader.count();
    const texts = Array.from({ length: reader.count(MAX_COUNT) }, () => reader.text());
    reader.table(MAX_COUNT);
    const name = NAMES.find(known => TEXT_FIELDS[known] === number);
    if (name) fields[name] = texts[0];
    else if (number % 2 === 1) return null;
  }
  return fields;
}
