/* eslint-disable kit/compatible -- A browser that lacks full screen gets no button. */
import { button, type Content } from '../../ui/frame/box';
import { icon } from '../../ui/frame/icons';
import { FULL_SCREEN } from './icons';
import type { BoardView } from './view';

/** Whether an element fills the screen. */
export function isFullScreen(host: HTMLElement): boolean {
  return (host.getRootNode() as Document | ShadowRoot).fullscreenElement === host;
}

/** The button for full screen. An iPhone has none, and a frame has one only with `allow="fullscreen"`. */
export function fullScreenButton({ element: { host }, i18n }: BoardView): Content {
  const doc = host.ownerDocument;
  const isPressed = isFullScreen(host);
  // A browser may refuse, and the board then stays as it is.
  const toggle = (): unknown => (isPressed ? doc.exitFullscreen() : host.requestFullscreen()).catch(() => undefined);
  const label = i18n.text('boardFullScreen');
  const attributes = { 'aria-label': label, title: label, 'aria-pressed': `${isPressed}` };
  return doc.fullscreenEnabled && button('full-screen', '', icon(FULL_SCREEN), toggle, attributes);
}
