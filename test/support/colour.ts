/** Whether a computed `rgb()` colour is nearer to black than to white. */
export function isDark(colour) {
  const [, red, green, blue] = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(colour).map(Number);
  return (red + green + blue) / 3 < 128;
}
