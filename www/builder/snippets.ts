import type { Params } from '../../src/browser/query';
import { readSetting } from '../../src/engine/settings/read-settings';
import type { Size } from '../../src/engine/settings/readers';
import { SIZE } from '../../src/engine/settings/shared';
import type { Activity } from '../shared/activity';
import { linkTo } from '../shared/links';
import { escapeHtml, fileTag, styleTag, tag } from './markup';
import { extraFiles, gameFile } from '../shared/site-files';
import { titleOf } from './title';

/** The space that a frame leaves above the game, for the title, the name and Hand in. */
const HEADER_HEIGHT = 100;

function sizeOf({ attributes }: Activity): Size {
  return readSetting(SIZE, attributes.size) as Size;
}

/** The CSS that gives an element its box before its script arrives, so that the page does not jump. */
function reservedBox(size: Size): string {
  if (size === 'auto') return 'min-height:400px';
  if (size === 'fill') return 'height:100%;contain:size;contain-intrinsic-size:0 500px';
  return `max-width:${size.width}px;height:${size.height}px`;
}

function embedding(activity: Activity, site: string, markup: readonly string[]): string {
  const heading = activity.title ? [tag('h3', {}, escapeHtml(activity.title))] : [];
  const files = [...extraFiles(activity), gameFile(activity.game)].map(file => fileTag(new URL(file, site).href));
  return [...heading, ...markup, ...files].join('\n');
}

function langOf({ lang }: Activity): Params {
  return lang ? { lang } : {};
}

/** A frame around the link. */
export function iframeSnippet(activity: Activity, site: string): string {
  const size = sizeOf(activity);
  const height = `${(typeof size === 'object' ? size.height : 500) + HEADER_HEIGHT}`;
  const src = linkTo(activity, site);
  return tag('iframe', { src, title: titleOf(activity), width: '100%', height, style: 'border:0' });
}

/** The element's own tag, with its scripts. */
export function tagSnippet(activity: Activity, site: string): string {
  const { game, attributes } = activity;
  const selector = attributes.size ? `${game}[size="${attributes.size}"]` : game;
  return embedding(activity, site, [
    styleTag(`${selector}:not(:defined){display:block;${reservedBox(sizeOf(activity))}}`),
    tag(game, { ...attributes, ...langOf(activity) }),
  ]);
}

/** The form that survives editors which delete unknown tags. Where scripts are deleted too, the link remains. */
export function divSnippet(activity: Activity, site: string): string {
  const data = Object.entries(activity.attributes).map(([name, value]) => [`data-${name}`, value]);
  const attributes = {
    'data-math-element': activity.game,
    ...Object.fromEntries(data),
    ...langOf(activity),
    style: reservedBox(sizeOf(activity)),
  };
  const link = tag('a', { href: linkTo(activity, site) }, escapeHtml(titleOf(activity)));
  return embedding(activity, site, [tag('div', attributes, link)]);
}
