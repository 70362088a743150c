import { linkWith } from '../../src/browser/site-links';
import { paramsOf, type Activity } from './activity';

/** The address that opens an activity on one of the site's pages. `site` is the address of any of them. */
export function linkTo(activity: Activity, site: string, page: string = 'play.html'): string {
  return linkWith(paramsOf(activity), site, page);
}
