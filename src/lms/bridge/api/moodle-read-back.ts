// Moodle's SCORM API gives only the values from launch. These read what is stored now out of its pages.
import { parseJson } from '../../../engine/core/json';

/**
 * The mark in `prereqs.php`, where it stands as "(Score: 80)" in the pupil's language. It is NaN when there is none or
 * the pupil may not see it, and null when the reply is something else, such as the login page.
 */
export function markInContents(reply: unknown, sco: string | null): number | null {
  const entry = RegExp(`data-scoid="${sco}".*?</a>`, 's').exec(String(reply));
  return entry && Number(/&nbsp;([\d.]+)\)<\/a>/.exec(entry[0])?.[1]);
}

/** Whether `view.php` has a Preview button. */
export function offersPreview(reply: unknown): boolean {
  return String(reply).includes('value="browse"');
}

/** The values that `player.php` would give a new launch, by name. */
export function valuesInPlayer(page: string, sco: string | null): Partial<Record<string, string>> | undefined {
  return parseJson(RegExp(`"${sco}":({"cmi\\..*?})`).exec(page)?.[1] ?? '') as Record<string, string> | undefined;
}
