/* eslint-disable kit/compatible -- A browser that lacks full screen gets no button. */
import type { Content } from '../../ui/frame/box';
import { control } from './buttons';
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
  const options = { isBrief: true, isPressed };
  return doc.fullscreenEnabled && control('full-screen', FULL_SCREEN, i18n.text('boardFullScreen'), toggle, options);
}
