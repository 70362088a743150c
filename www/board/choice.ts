import type { Params } from '../../src/browser/query';
import { readSetting } from '../../src/engine/settings/read-settings';
import { YEARS } from '../../src/locales/teacher/topics';
import { loadBoardChoice } from '../../src/storage/board-choice';
import { ADDRESS_SETTINGS } from './address';

/** What the teacher has chosen so far. */
export interface Choice {
  /** The school year whose topics are on show. */
  readonly year: number;
  /** Every parameter but `topics`, in its standard form. Empty text leaves one unset, and `lang` is then the teacher's. */
  readonly options: Params;
  /** The last `topics` that were on the board. */
  readonly last?: string;
  /** While each panel gets its own topic, those that are chosen so far. */
  readonly levels: readonly string[] | null;
}

const DEFAULTS: Params = { questions: '10', reveal: 'each' };

/** A parameter as the page's controls write it. Empty for one that is off or cannot be read. */
function standardText(name: string, text: string): string {
  const value = ADDRESS_SETTINGS[name] && readSetting(ADDRESS_SETTINGS[name], text);
  return value && value !== 'off' ? String(value) : '';
}

/** The choice that the page opens on: the last one, under the parameters of its address. */
export function openingChoice(given: Params): Choice {
  const { year = 0, params: { topics: last, ...saved } = {} } = loadBoardChoice() ?? {};
  const entries = Object.entries({ ...saved, ...given }).map(([name, text]) => [name, standardText(name, text)]);
  return {
    year: YEARS.includes(year) ? year : YEARS[0],
    options: { ...DEFAULTS, ...Object.fromEntries(entries.filter(([, text]) => text)) },
    last: last && standardText('topics', last) && last,
    levels: null,
  };
}

/** The parameters of the board that asks some topics. */
export function paramsFor({ options }: Choice, topics: string): Params {
  return { topics, ...Object.fromEntries(Object.entries(options).filter(([, text]) => text)) };
}
