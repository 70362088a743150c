const DRAW_EVERY_MS = 100;

/** Lets the browser draw and take input. A message, unlike a timer, is not held back in a hidden tab. */
function yieldToBrowser(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise(resolve => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** A function for a long task to wait for after each step. Now and then it shows the share that is done. */
export function progressListener(show: (share: number) => void): (share: number) => Promise<void> {
  let drawnAt = performance.now();
  return async share => {
    if (performance.now() - drawnAt < DRAW_EVERY_MS) return;
    show(share);
    await yieldToBrowser();
    drawnAt = performance.now();
  };
}
