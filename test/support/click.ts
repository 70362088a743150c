/** Runs in the page: the middle of the one element in the top window's coordinates, if a click there would reach it now. */
function clickablePoint([element, ...others]) {
  if (
    !element?.isConnected ||
    others.length > 0 ||
    element.disabled ||
    element.getRootNode().getAnimations().length > 0
  )
    return null;
  const box = element.getBoundingClientRect();
  let [target, x, y] = [element, box.x + box.width / 2, box.y + box.height / 2];
  for (let view = window; target?.contains(target.getRootNode().elementFromPoint(x, y)); view = view.parent) {
    if (view === window.top) return [x, y];
    // It is null in a frame from another origin.
    target = view.frameElement;
    const frame = target?.getBoundingClientRect();
    if (target) [x, y] = [x + frame.x + target.clientLeft, y + frame.y + target.clientTop];
  }
  return null;
}

/**
 * Clicks with the real mouse. Playwright's own click first waits two frames for the element to stand
 * still, which doubles its cost. So it is used only when the element is not ready for a click at once.
 */
export async function click(locator) {
  const point = await locator.evaluateAll(clickablePoint);
  await (point ? locator.page().mouse.click(...point) : locator.click());
}

/** Makes a tap, and waits for the mouse events that the browser sends for it. They come after the touch has ended. */
async function tapped(page, touch) {
  const next = await page.evaluateHandle(() => ({
    press: new Promise(resolve => addEventListener('mousedown', () => resolve(), { capture: true, once: true })),
  }));
  await touch();
  await next.evaluate(({ press }) => press);
}

/** Taps an element of the top window, and waits until the page has heard the click. */
export const tap = locator => tapped(locator.page(), () => locator.tap());

/** The same, at a point. */
export const tapAt = (page, x, y) => tapped(page, () => page.touchscreen.tap(x, y));
