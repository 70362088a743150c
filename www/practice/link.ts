// The practice page's address.
import { writeCheckedQuery } from '../../src/browser/link-check';
import type { Entry } from '../../src/browser/query';
import { FACT_SETTINGS } from '../../src/engine/settings/fact-settings';
import { readSetting, settingError } from '../../src/engine/settings/read-settings';
import type { Setting } from '../../src/engine/settings/readers';
import { PLAYER } from '../../src/engine/settings/shared';
import { PAGE_SETTINGS } from '../shared/page-settings';
import { libraries } from '../shared/libraries';
import { readLink, type LinkFault } from '../shared/read-link';

declare const SITE_TOPICS: Readonly<Record<string, readonly string[]>>;

/** The ids of the topics, under the id of their year. The build fills them in, so that the page needs no topic's code. */
export const TOPICS_BY_YEAR = SITE_TOPICS;

/** Every value of `topics`, in the order of the path. */
export const TOPIC_IDS = Object.entries(TOPICS_BY_YEAR).flat(2);

const topics: Setting<readonly string[] | null> = {
  ...FACT_SETTINGS.topics,
  read(text) {
    const ids = FACT_SETTINGS.topics.read(text);
    return ids?.every(id => TOPIC_IDS.includes(id)) ? TOPIC_IDS.filter(id => ids.includes(id)) : undefined;
  },
  // The checks name the nearest topic. They load only for a link that needs that.
  badEntry: text => libraries.checks?.checking(FACT_SETTINGS).topics.badEntry?.(text),
};

/** The parameters of `practice.html`. */
export const LINK_SETTINGS = { topics, lang: PAGE_SETTINGS.lang, theme: PAGE_SETTINGS.theme, player: PLAYER };

/** The values of those parameters. */
export interface Link {
  readonly topics?: readonly string[] | null;
  readonly lang?: string | null;
  readonly theme?: string | null;
  readonly player?: string | null;
}

/** Reads the page's address. A link that was cut sets no topics and no player, since it may have lost part of them. */
export function readAddress(): { link: Link; errors: LinkFault[]; suspects: readonly Entry[] } {
  const { params, cut, suspects } = readLink(location.search + location.hash, LINK_SETTINGS);
  const settings: [string, Setting<unknown>][] = Object.entries(LINK_SETTINGS);
  const link = Object.fromEntries(settings.map(([name, setting]) => [name, readSetting(setting, params[name])]));
  const errors = settings.flatMap(([name, setting]) =>
    link[name] === undefined ? settingError(name, setting, params[name]) : [],
  );
  return cut ? { link: { ...link, topics: null, player: null }, errors: [cut], suspects } : { link, errors, suspects };
}

/** The address of this page with some parameters. */
export function writeLink(link: Link): string {
  const given = Object.entries(link).map(([name, value]) => [name, String(value ?? '')]);
  const query = writeCheckedQuery(Object.fromEntries(given.filter(([, text]) => text)));
  return location.href.split(/[?#]/)[0] + (query && `?${query}`);
}
