import { WORKSHEET_SETTINGS } from '../../engine/games/worksheet-settings';
import type { Setting, Size } from '../../engine/settings/readers';
import type { enSheet } from '../../locales/english/sheet';
import { View } from '../../ui/frame/view';

/** The worksheet's language and size. Unlike a game, it is as long as its pages by default. */
export class SheetView extends View<keyof typeof enSheet> {
  override readonly sizeSetting: Setting<Size> = WORKSHEET_SETTINGS.size;
}
