/** What a custom property takes. */
export type PropertyKind = 'colour' | 'length' | 'time' | 'text';

const faint = (percent: number): string => `color-mix(in srgb, light-dark(#e80, #c4b5ff) ${percent}%, transparent)`;

const ROWS: readonly (readonly [name: string, kind: PropertyKind, description: string, fallback?: string])[] = [
  ['accent', 'colour', 'Main buttons and titles.', 'light-dark(#5330d4, #c4b5ff)'],
  ['on-accent', 'colour', "Text on the accent colour, or on an operation's.", 'light-dark(#fff, #2d1e3e)'],
  ['surface', 'colour', 'The background.', 'light-dark(#fffaf0, #231a2e)'],
  ['text', 'colour', 'Ordinary text.', 'light-dark(#2d1e3e, #fffaf0)'],
  [
    'muted',
    'colour',
    'Hints, secondary buttons, the headings of a grid and the outline of the field.',
    'light-dark(#685344, #d6c5b8)',
  ],
  ['correct', 'colour', 'A right answer, a fluent fact and the calm timer.', 'light-dark(#126634, #6fdc9a)'],
  ['wrong', 'colour', 'A miss, an error and the urgent timer.', 'light-dark(#ab2116, #ffa398)'],
  ['tint', 'colour', 'The fill of keys, chips and other subtle backgrounds.', faint(10)],
  ['line', 'colour', "Borders, rules, the race's ground and the timer's track.", faint(28)],
  ['reward', 'colour', 'The character, stars and the burst.', '#ffc530'],
  ['on-reward', 'colour', "The character's face, and text on the reward colour.", '#2d1e3e'],
  ['add', 'colour', 'Addition on tiles, maps and lessons.', 'light-dark(#135cc4, #93c2ff)'],
  ['subtract', 'colour', 'Subtraction on tiles, maps and lessons.', 'light-dark(#ad4a00, #ffbd70)'],
  ['multiply', 'colour', 'Multiplication on tiles, maps and lessons.', 'light-dark(#a51f87, #f7a6e3)'],
  ['divide', 'colour', 'Division on tiles, maps and lessons.', 'light-dark(#006b78, #6fd9e6)'],
  ['focus', 'colour', 'The focus ring.', 'var(--math-accent)'],
  ['focus-width', 'length', 'The width of the focus ring.', '3px'],
  ['font', 'text', "The font family. Without it the elements use the page's."],
  ['radius', 'length', 'The rounding of corners.', '0.875em'],
  ['space', 'length', 'The gap between items. Padding is a multiple of it.', '0.625em'],
  ['depth', 'length', 'The shadow under a key, and how far the key sinks. `0px` is flat.', '4px'],
  ['shadow', 'text', 'The `box-shadow` of the frame.', 'none'],
  ['motion', 'time', 'The length of one movement. Longer ones are multiples, and `0s` stills them all.', '0.3s'],
];

/** The custom properties. Every element takes all of them. `base.css`, `box.css` and `hues.css` read them. */
export const PROPERTIES = ROWS.map(([name, kind, description, fallback]) => ({
  name: `--math-${name}`,
  kind,
  description,
  default: fallback,
}));
