// Each animal is a few shapes in a square of 48, with x counted from the middle. They differ in outline as well as colour.

/** A path with its colour. With a width it is a line, and otherwise it is filled. */
export type Shape = readonly [colour: string, path: string, width?: number];

const [INK, WHITE, PINK, CREAM] = ['#33243f', '#fff', '#ff9db4', '#ffeacb'];

const oval = (x: number, y: number, rx: number, ry: number = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

const pair = (x: number, y: number, rx: number, ry?: number): string => oval(-x, y, rx, ry) + oval(x, y, rx, ry);

const eyes = (x: number, y: number): Shape => [INK, pair(x, y, 1.8, 2.3)];

const smile = (y: number, half: number = 3, x: number = 0): Shape => [
  INK,
  `M${x - half} ${y}q${half} ${half} ${2 * half} 0`,
  1.4,
];

const snout = (y: number): Shape[] => [
  [INK, oval(0, y, 2.2, 1.6)],
  [INK, `M-4 ${y + 3}q3 3 4-2q1 5 4 2`, 1.2],
];

/** Each animal's background colour, and its shapes from back to front. */
// prettier-ignore
export const ANIMAL_PICTURES = {
  cat: ['#ffd9e6', ['#6f7691', 'M-16 26l1-19 12 9h6l12-9 1 19z'], [PINK, 'M-13 19v-8l6 5zM13 19v-8l-6 5z'],
    ['#8e96b3', oval(0, 28, 17, 13)], eyes(7, 26), ...snout(30), [WHITE, 'M-11 30l-9-1M-11 33l-8 3M11 30l9-1M11 33l8 3', 1.2]],
  rabbit: ['#b9a5f7', [WHITE, pair(6, 14, 4.5, 12) + oval(0, 32, 14, 12)], [PINK, pair(6, 13, 2, 8) + pair(9, 35, 2.4)],
    eyes(5.5, 30), ...snout(34)],
  frog: ['#fff2a8', ['#58b947', pair(9, 16, 7) + oval(0, 29, 19, 12)], [WHITE, pair(9, 16, 4.4)], eyes(9, 16),
    [PINK, pair(13, 29, 2.4)], smile(29, 8)],
  panda: ['#9fe0a4', [INK, pair(12, 13, 6)], [WHITE, oval(0, 27, 17, 15)], [INK, pair(7, 25, 4.2, 5.2)],
    [WHITE, pair(6.5, 24.5, 1.5)], ...snout(32)],
  fox: ['#bfe6ff', ['#f2722b', 'M-17 6l11 9H6l11-9 3 22L0 43l-20-15z'], [INK, 'M-15 11l5 5-6 3zM15 11l-5 5 6 3z'],
    [WHITE, 'M-20 28q16-3 20 11q4-14 20-11Q12 40 0 43q-12-3-20-15'], eyes(7, 25), [INK, oval(0, 39, 3, 2.4)]],
  bee: ['#8fd3ff', [WHITE, oval(-10, 13, 5, 8) + oval(-1, 12, 5, 8)], ['#ffcc1f', oval(0, 29, 18, 12)],
    [INK, 'M-10 21q-3 8 0 16M-2 19q-3 10 0 20', 4], [INK, 'M8 18l2-7M12 20l5-6M-18 29h-3', 1.5],
    [INK, oval(7, 27, 1.6, 2) + oval(13, 27, 1.6, 2)], smile(32, 3, 10)],
  fish: ['#c9f4f0', ['#1d5fd0', 'M-8 24l-13-10q4 10 0 20zM-4 15q4-11 13-1zM-2 33q3 9 9 1z'], ['#3b93f7', oval(4, 24, 16, 12)],
    [WHITE, 'M-5 19q3 5 0 10M1 17q3 7 0 14', 2], [WHITE, oval(11, 21, 3.6)], [INK, oval(11.5, 21, 2)], smile(28, 3, 13)],
  lion: ['#d7f2b4', ['#b9571c', pair(6, 11, 8) + pair(14, 20, 8) + pair(13, 31, 8) + pair(5, 38, 8)],
    ['#ffc24d', pair(10, 15, 4) + oval(0, 26, 13)], [CREAM, oval(0, 32, 7, 5)], eyes(5.5, 23), ...snout(29)],
  penguin: ['#a9e4f2', ['#2c3557', oval(0, 25, 16, 19) + pair(16, 30, 4, 8)], [WHITE, pair(5.5, 21, 6.5, 7.5) + oval(0, 32, 11, 10)],
    eyes(5.5, 21), ['#ff9a1f', `M-4.5 25h9L0 31z${pair(6, 43, 4.5, 2)}`]],
  ladybird: ['#e3f7c4', ['#e8363c', oval(0, 29, 17, 15)], [INK, oval(0, 16, 10, 8) + pair(10, 28, 3) + pair(6, 37, 2.6) + pair(8, 5, 1.8)],
    [INK, 'M0 22v21M-4 10l-4-5M4 10l4-5', 1.4], [WHITE, pair(4, 15, 2.8)], [INK, pair(4, 15.4, 1.4)], [WHITE, 'M-2 20q2 2 4 0', 1.2]],
  elephant: ['#ffe2ad', ['#7c9cc9', pair(13, 22, 9, 12)], [PINK, pair(14, 22, 5, 7)], ['#9dbbe3', oval(0, 22, 12, 13)],
    ['#9dbbe3', 'M0 30v6q1 7 9 3', 7], eyes(5.5, 21), [INK, 'M-2 29h4M-2 33h4', 1]],
  chick: ['#ffb3a3', ['#ffe03d', oval(0, 27, 15) + pair(16, 30, 4, 3)], ['#ffe03d', 'M0 13V6M0 13l-5-5M0 13l5-5', 3],
    eyes(6.5, 24), ['#f0661a', 'M-4.5 29L0 26l4.5 3L0 33z'], ['#f0661a', 'M-4 42v3M4 42v3', 2]],
  bear: ['#ffd98a', ['#99602f', pair(12, 13, 6) + oval(0, 27, 17, 15)], [CREAM, pair(12.5, 12.5, 2.8) + oval(0, 32, 8, 6.5)],
    eyes(7, 23), ...snout(30)],
  turtle: ['#ffe0cc', ['#8fd162', `${oval(14, 22, 7.5) + oval(-13, 35, 4, 5) + oval(2, 35, 4, 5)}M-23 32l6-4v5z`],
    ['#1f8a66', 'M-20 33c-1-27 30-27 29 0z'], ['#8fd162', oval(-5.5, 20, 3.4) + oval(-12, 27, 3) + oval(1, 27, 3)],
    [INK, oval(15.5, 20, 1.6, 2)], smile(24.5, 2.4, 16)],
  mouse: ['#b4f0d8', ['#b3a197', `${pair(12, 15, 9.5)}M-13 28C-13 13 13 13 13 28Q10 39 0 43q-10-4-13-15`], [PINK, pair(13, 14, 6)],
    eyes(5, 29), ['#e2527b', oval(0, 39.5, 2.8)], [INK, 'M-6 37l-9-1M-5 39l-8 3M6 37l9-1M5 39l8 3', 1]],
  octopus: ['#d9e4ff', ['#a953dd', oval(0, 20, 14)], ['#a953dd', 'M-9 28q-3 11-10 5M-4 30q1 12-6 11M4 30q-1 12 6 11M9 28q3 11 10 5', 5],
    [WHITE, pair(5.5, 20, 3.8)], eyes(5.5, 20), smile(26)],
} satisfies Record<string, readonly [background: string, ...shapes: Shape[]]>;
