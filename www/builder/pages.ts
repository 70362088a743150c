import { writeQuery, type Params } from '../../src/browser/query';
import { lmsRulesFor } from '../../src/engine/games/marking';
import { SHEET_SETTINGS } from '../../src/engine/games/worksheet-settings';
import { attributeName } from '../../src/engine/settings/read-settings';
import type { ScormVersion } from '../../src/lms/package/package';
import { paramsOf, type Activity } from '../shared/activity';
import { commentTag, escapeHtml, fileTag, openTag, scriptTag, styleTag, tag } from './markup';
import {
  extraFiles,
  gameFile,
  HAND_IN_FILE,
  isStyleSheet,
  LICENCES_FILE,
  playerTextsFile,
  STORAGE_FILE,
} from '../shared/site-files';
import { titleOf } from './title';

/** The seed of the questions that the builder shows, for an activity that has none. */
export const SAMPLE_SEED = 'sample';

/** The text of files, by path. */
export type Files = Readonly<Record<string, string>>;

/** All that a download is made from. */
export interface DownloadSpec {
  readonly activity: Activity;
  /** A designer's CSS, or empty. */
  readonly css: string;
  /** The percentage that passes in a package, when there is one. */
  readonly passMark?: string;
  /** Whether a package never completes. */
  readonly keepOpen: boolean;
}

function page({ activity, css }: DownloadSpec, head: readonly string[], body: readonly string[]): string {
  // Colours that a designer chose for a light page would be unreadable among the dark defaults.
  const light = css !== '' && !/color-scheme|light-dark\(/i.test(css);
  return [
    '<!doctype html>',
    openTag('html', { lang: activity.lang ?? 'en', ...(light && { class: 'light' }) }),
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    tag('title', {}, escapeHtml(titleOf(activity))),
    '<link rel="icon" href="data:,">',
    ...head,
    '</head>',
    '<body>',
    ...body,
    '</body>',
    '</html>\n',
  ].join('\n');
}

/** The site's files that every download of an activity needs. */
function gameFiles(activity: Activity, textsFile?: (lang: string) => string): string[] {
  return ['play.css', 'too-old.js', gameFile(activity.game), ...extraFiles(activity, textsFile)];
}

function playPage(spec: DownloadSpec, include: (file: string) => string, more: Params = {}): string {
  const { activity, css } = spec;
  const files = [
    ...gameFiles(activity, playerTextsFile),
    ...(activity.askName ? [STORAGE_FILE, HAND_IN_FILE] : []),
    'play.js',
  ];
  const main = tag('main', { 'data-query': writeQuery(paramsOf(activity)), ...more });
  const styles = [...files.filter(isStyleSheet).map(include), ...(css ? [styleTag(css)] : [])];
  return page(spec, styles, [main, ...files.filter(file => !isStyleSheet(file)).map(include)]);
}

/** The page for the builder's preview. It loads the site's files, and resumes nothing. */
export function previewPage(spec: DownloadSpec): string {
  return playPage(spec, fileTag, { 'data-preview': '' });
}

/** The page for the builder's preview of a worksheet. */
export function sheetPreviewPage({ activity }: DownloadSpec): string {
  const { attributes, title, lang } = activity;
  const chosen = Object.entries(attributes).filter(([name]) => name in SHEET_SETTINGS || name === 'symbols');
  const sheet = { seed: SAMPLE_SEED, ...Object.fromEntries(chosen), ...(title && { heading: title }) };
  const scripts = [...extraFiles({ lang, theme: null }), 'math-worksheet.js'].map(fileTag);
  return page(
    { activity, css: '', keepOpen: false },
    [styleTag('body{margin:0;font-family:system-ui,sans-serif}')],
    [tag('main', {}, tag('math-worksheet', sheet)), ...scripts],
  );
}

/** `play.html` for one activity, with all that it needs inside it. */
export function offlinePage(spec: DownloadSpec, site: Files): string {
  const markup = playPage(spec, file => (isStyleSheet(file) ? styleTag : scriptTag)(site[file]));
  return `${markup}${commentTag(site[LICENCES_FILE])}\n`;
}

/** The attributes of the game in a SCORM package. There is no `player`, since the LMS knows who is playing. */
export function packageAttributes({ game, attributes: { player, ...attributes } }: Activity): Params {
  const defaults = Object.entries(lmsRulesFor(game).defaults).map(([key, value]) => [attributeName(key), `${value}`]);
  return { ...Object.fromEntries(defaults), ...attributes, size: 'fill' };
}

/** The files of a SCORM package, without its manifest. */
export function packageFiles(spec: DownloadSpec, site: Files, version: ScormVersion): Files {
  const { activity, css, passMark, keepOpen } = spec;
  const shipped = gameFiles(activity).map(file => [file, site[file]]);
  const loaded: Files = { ...Object.fromEntries(shipped), ...(css && { 'custom.css': css }) };
  const heading = tag('h1', activity.title ? { dir: 'auto' } : { class: 'unseen' }, escapeHtml(titleOf(activity)));
  const body = [
    tag('main', {}, heading + tag(activity.game, packageAttributes(activity))),
    tag('script', {
      src: 'scorm.js',
      'data-scorm-version': version,
      ...(passMark && { 'data-pass-mark': passMark }),
      ...(keepOpen && { 'data-keep-open': '' }),
    }),
  ];
  return {
    'index.html': page(spec, Object.keys(loaded).map(fileTag), body),
    ...loaded,
    'scorm.js': site['scorm.js'],
    [LICENCES_FILE]: site[LICENCES_FILE],
  };
}
