import { DEFAULT_QUESTIONS } from '../../src/lms/mark';
import type { ScormVersion } from '../../src/lms/package';
import { paramsOf, type Activity } from '../shared/activity';
import { writeQuery, type Params } from '../shared/query';
import { ELEMENTS_FILE, extraFiles } from '../shared/site-files';
import { escapeHtml, fileTag, openTag, scriptTag, styleTag, tag } from './markup';
import { titleOf } from './title';

/** The text of files, by path. */
export type Files = Readonly<Record<string, string>>;

/** All that a download is made from. */
export interface Order {
  readonly activity: Activity;
  /** A designer's CSS, or empty. */
  readonly css: string;
  /** The percentage that passes in a package, when there is one. */
  readonly passMark?: string;
}

const isStyle = (file: string): boolean => file.endsWith('.css');

function page({ activity, css }: Order, head: readonly string[], body: readonly string[]): string {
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

function playPage(order: Order, include: (file: string) => string, more: Params = {}): string {
  const { activity, css } = order;
  const files = ['play.css', ELEMENTS_FILE, ...extraFiles(activity), 'play.js'];
  const main = tag('main', { 'data-query': writeQuery(paramsOf(activity)), ...more });
  const styles = [...files.filter(isStyle).map(include), ...(css ? [styleTag(css)] : [])];
  return page(order, styles, [main, ...files.filter(file => !isStyle(file)).map(include)]);
}

/** The page for the builder's preview. It loads the site's files, and resumes nothing. */
export function previewPage(order: Order): string {
  return playPage(order, fileTag, { 'data-preview': '' });
}

/** `play.html` for one activity, with all that it needs inside it. */
export function offlinePage(order: Order, site: Files): string {
  return playPage(order, file => (isStyle(file) ? styleTag : scriptTag)(site[file]));
}

// The LMS knows who is playing, and a mark needs a fixed number of questions and a fixed time.
function packageAttributes({ game, attributes: { player, ...attributes } }: Activity): Params {
  return {
    ...(game === 'math-game' && { questions: `${DEFAULT_QUESTIONS}` }),
    ...(game === 'mathmatic-race' && { locked: 'true' }),
    ...attributes,
    size: 'fill',
  };
}

/** The files of a SCORM package, without its manifest. */
export function packageFiles(order: Order, site: Files, version: ScormVersion): Files {
  const { activity, css, passMark } = order;
  const shipped = ['play.css', ELEMENTS_FILE, ...extraFiles(activity)].map(file => [file, site[file]]);
  const loaded: Files = { ...Object.fromEntries(shipped), ...(css && { 'custom.css': css }) };
  const heading = tag('h1', activity.title ? { dir: 'auto' } : { class: 'unseen' }, escapeHtml(titleOf(activity)));
  const body = [
    tag('main', {}, heading + tag(activity.game, packageAttributes(activity))),
    tag('script', { src: 'scorm.js', 'data-scorm-version': version, ...(passMark && { 'data-pass-mark': passMark }) }),
  ];
  return {
    'index.html': page(order, Object.keys(loaded).map(fileTag), body),
    ...loaded,
    'scorm.js': site['scorm.js'],
  };
}
