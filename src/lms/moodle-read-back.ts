// Moodle's SCORM API gives only the values from launch. Two of its pages show what is stored now, and change nothing.
import { parseJson } from '../engine/core/shape';

/** The server's reply, which blocks the page as a commit does. It throws in an outage, and in a page that is closing. */
function fetchNow(url: string): string {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.send();
  if (request.status >= 500) throw new Error(request.statusText);
  return request.responseText;
}

/**
 * The mark in the table of contents, where it stands as "(Score: 80)" in the pupil's language. It is NaN when there is
 * none or the pupil may not see it, and null when the reply is something else, such as the login page.
 */
export function readContentsMark(folder: string, query: URLSearchParams): number | null {
  const entry = RegExp(`data-scoid="${query.get('scoid')}".*?</a>`, 's').exec(
    fetchNow(`${folder}prereqs.php?${query}`),
  );
  return entry && Number(/&nbsp;([\d.]+)\)<\/a>/.exec(entry[0])?.[1]);
}

/** The values that a new launch would be given, by name. The page is only read: running it is what begins a launch. */
export function readLaunchValues(folder: string, query: URLSearchParams): Partial<Record<string, string>> | undefined {
  const [a, scoid] = [query.get('a'), query.get('scoid')];
  const page = fetchNow(`${folder}player.php?a=${a}&scoid=${scoid}&display=popup`);
  return parseJson(RegExp(`"${scoid}":({"cmi\\..*?})`).exec(page)?.[1] ?? '') as Record<string, string> | undefined;
}
