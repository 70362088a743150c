import type { Params } from '../../src/browser/query';
import { readSetting } from '../../src/engine/settings/read-settings';
import { flag } from '../../src/engine/settings/readers';

/** Whether a flag is on in some parameters. In a draft, empty text means unset. */
export function isOn(params: Params, name: string): boolean {
  return readSetting(flag, params[name] || null) === true;
}
