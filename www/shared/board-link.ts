import { BOARD_SETTINGS } from '../../src/engine/board/settings';
import { attributeName } from '../../src/engine/settings/read-settings';
import type { Activity } from './activity';
import { linkTo } from './links';

/** The board's attributes that an address may set. The page decides its size and site, and `title` is its heading. */
export const BOARD_ATTRIBUTES = Object.keys(BOARD_SETTINGS)
  .filter(key => !['size', 'site', 'heading'].includes(key))
  .map(attributeName);

/** The address that puts a quiz on the board. A quiz that hides its marks until the end hides its answers there too. */
export function boardLink(activity: Activity, site: string): string {
  const kept = Object.entries(activity.attributes).filter(([name]) => BOARD_ATTRIBUTES.includes(name));
  const attributes = { ...Object.fromEntries(kept), ...(activity.attributes.feedback === 'end' && { reveal: 'end' }) };
  return linkTo({ ...activity, attributes, askName: false }, site, 'board.html');
}
