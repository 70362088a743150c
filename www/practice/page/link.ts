// The practice page's address.
import { readSetting, settingError } from '../../../src/engine/settings/read-settings';
import { choices } from '../../../src/engine/settings/readers';
import { PAGE_SETTINGS } from '../../shared/activity';
import { writeCheckedQuery } from '../../shared/link-check';
import type { Entry } from '../../shared/query';
import { readLink, type LinkFault } from '../../shared/read-link';
import { TOPICS, type PathTopic } from '../path/topics';

/** The parameters of `practice.html`. */
export const LINK_SETTINGS = { topics: choices(TOPICS.map(({ id }) => id)), lang: PAGE_SETTINGS.lang };

/** What an address asks for. */
export interface Link {
  /** The topics that a teacher has set, or null for each child's own path. */
  readonly topics: readonly PathTopic[] | null;
  readonly lang: string | null;
  readonly errors: readonly LinkFault[];
  /** The parameters that may be misspelt. */
  readonly suspects: readonly Entry[];
}

/** Reads the page's address. A link that was cut sets no topics, since it may have lost some. */
export function readAddress(): Link {
  const { params, cut, suspects } = readLink(location.search + location.hash, LINK_SETTINGS);
  const [ids, lang] = [readSetting(LINK_SETTINGS.topics, params.topics), readSetting(LINK_SETTINGS.lang, params.lang)];
  const unread = [ids === undefined && ('topics' as const), lang === undefined && ('lang' as const)];
  const errors = unread.flatMap(name => (name ? settingError(name, LINK_SETTINGS[name], params[name]) : []));
  return {
    topics: ids && !cut ? TOPICS.filter(({ id }) => ids.includes(id)) : null,
    lang: lang ?? null,
    errors: cut ? [cut] : errors,
    suspects,
  };
}

/** The address of this page with some topics. With none, it opens each child's own path. */
export function writeLink(topics: readonly PathTopic[], lang: string | null): string {
  const query = writeCheckedQuery({
    ...(topics.length > 0 && { topics: topics.map(({ id }) => id).join() }),
    ...(lang && { lang }),
  });
  return location.href.split(/[?#]/)[0] + (query && `?${query}`);
}
