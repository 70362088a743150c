// What the trick's screens share.
import { h, type VNode } from '@stencil/core';
import { button, type Content } from '../../ui/frame/box';
import { AGAIN } from '../../ui/frame/icons';
import { mainButton, type Screen } from '../../ui/game/screen';
import type { MysteryController } from './controller';

/** What one stage changes in the usual screen. */
export type StageScreen = Partial<Screen> & Pick<Screen, 'talk'>;

/** A playing card. */
export function card(content: Content): VNode {
  return (
    <div part="card" class="card" key="card">
      {content}
    </div>
  );
}

/** The button for a move. */
export function moveButton(
  controller: MysteryController,
  type: 'back' | 'cancel',
  className: string,
  attributes?: object,
): VNode {
  return button(type, className, controller.view.i18n.text(type), () => controller.play({ type }), attributes);
}

/** Yes and No, under "Play again?". */
export function againButtons(controller: MysteryController): Content {
  const { text } = controller.view.i18n;
  return [
    mainButton('again', text('yes'), () => controller.play({ type: 'again' }), AGAIN),
    button('end', 'choice', text('no'), () => controller.play({ type: 'end' })),
  ];
}
