// The check of the setting `topics`, which needs the list of them.
import { highest, range } from '../core/numbers';
import { quote } from '../questions/notation/read-question';
import { FACT_SETTINGS } from '../settings/fact-settings';
import type { Setting } from '../settings/readers';
import { ALL_TOPICS, yearId } from './topics';

const IDS = [...ALL_TOPICS.map(({ id }) => id), ...range(1, 6).map(yearId)];

const pairsIn = (text: string): string[] => [...` ${text}`].map((letter, i) => letter + (text[i] ?? ' '));

/** The id that shares most pairs of letters with some text, for their lengths. */
function nearestId(text: string): string {
  const pairs = pairsIn(text);
  return highest(IDS, id => pairsIn(id).filter(pair => pairs.includes(pair)).length / (pairs.length + id.length));
}

const unknownIn = (text: string): string | undefined => FACT_SETTINGS.topics.read(text)?.find(id => !IDS.includes(id));

const CHECKED: Pick<Setting<readonly string[] | null>, 'read' | 'badEntry'> = {
  read: text => (unknownIn(text) ? undefined : FACT_SETTINGS.topics.read(text)),
  badEntry(text) {
    const id = unknownIn(text);
    return id ? { text: quote(id), fault: 'unknown-topic', nearest: nearestId(id) } : undefined;
  },
};

/** A table of settings whose `topics` refuses an unknown id, and names the nearest. */
export function checkingTopics<Table extends object>(table: Table): Table {
  return 'topics' in table ? { ...table, topics: { ...(table.topics as object), ...CHECKED } } : table;
}
