import { Feature } from '../../browser/feature';
import { readSetting } from '../../engine/settings/read-settings';
import { ANSWERS } from '../../engine/settings/answers';
import type { View } from '../frame/view';

/** The four answers of `answers="choose"`. */
export const CHOICES = new Feature(() => import('./choice-field'));

/** Whether an element's or a record's settings have the player choose. */
export function isChoosing(settings: object): boolean {
  return readSetting(ANSWERS, (settings as { answers?: unknown }).answers) === 'choose';
}

/** Adds the download of the choices to a game's other wait, where some settings need them. */
export function withChoices(view: View, settings: object, wait?: Promise<unknown>): Promise<unknown> | undefined {
  const choices = isChoosing(settings) && view.waitFor(CHOICES);
  return choices ? Promise.all([choices, wait]) : wait;
}
