/** The space to leave for an LMS's fixed top bar, in CSS pixels. Moodle's is 60 high. */
export const TOP_BAR_HEIGHT = 72;

/**
 * An LMS may give a package a frame that is taller than the window. This tells the package's page how
 * much of it can be seen at once, in `--lms-room`, so that the game can lay itself out for that height.
 */
export function reportVisibleHeight(): void {
  const report = (): void => {
    try {
      // This is the window's height with or without a doctype. Unlike `innerHeight`, it ignores a phone's address bar.
      const { scrollingElement, documentElement } = (top as Window).document;
      const { clientHeight } = scrollingElement ?? documentElement;
      document.documentElement.style.setProperty('--lms-room', `${clientHeight - TOP_BAR_HEIGHT}px`);
    } catch {
      // The window is from another origin, and cannot be measured.
    }
  };
  if (top === window) return;
  addEventListener('resize', report);
  report();
}
