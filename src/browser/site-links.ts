import { writeCheckedQuery } from './link-check';
import type { Params } from './query';

/** The address of one of the site's pages, with some parameters. `site` is the address of any of its pages. */
export function linkWith(params: Params, site: string, page: string): string {
  const folder = site.split(/[?#]/)[0].replace(/[^/]*$/, '');
  // Mail programs leave a trailing `-`, `_` or `*` out of a link, which would then fail its checksum.
  const query = writeCheckedQuery(params).replace(/[-_*]$/, mark => `%${mark.charCodeAt(0).toString(16)}`);
  return `${folder}${page}?${query}`;
}

/** Why links to a site would not open on a pupil's device, or null when they would. */
export function localReason(site: string): 'file' | 'loopback' | null {
  const { protocol, hostname } = new URL(site);
  if (!protocol.startsWith('http')) return 'file';
  return /(^|\.)localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::(1|ffff:7f..:\w+)?\]$/.test(hostname)
    ? 'loopback'
    : null;
}
