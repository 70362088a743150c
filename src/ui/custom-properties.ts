/** The custom properties. Every element takes all of them, and `base.css` reads them. */
export const PROPERTIES = [
  ['accent', 'Main buttons, titles, pictures and the focus ring.', 'light-dark(#4338ca, #a5b4fc)'],
  ['on-accent', 'Text on the accent colour.', 'light-dark(#fff, #15133a)'],
  ['surface', 'The background.', 'light-dark(#fff, #1b1c2b)'],
  ['text', 'Ordinary text.', 'light-dark(#1c1d33, #f1f1f8)'],
  [
    'muted',
    'Hints, secondary buttons, the headings of a grid and the outline of the field.',
    'light-dark(#55586e, #b9bcd0)',
  ],
  ['correct', 'A right answer, a fluent fact and the calm timer.', 'light-dark(#126634, #6fdc9a)'],
  ['wrong', 'A miss, an error and the urgent timer.', 'light-dark(#ab2116, #ffa398)'],
  [
    'tint',
    'The fill of keys, chips and other subtle backgrounds.',
    'color-mix(in srgb, var(--math-muted) 9%, transparent)',
  ],
  [
    'line',
    "Borders, rules, the race's ground and the timer's track.",
    'color-mix(in srgb, var(--math-muted) 24%, transparent)',
  ],
  ['font', "The font family. Without it the elements use the page's."],
  ['radius', 'The rounding of corners.', '0.875em'],
  ['space', 'The gap between items. Padding is a multiple of it.', '0.625em'],
].map(([name, description, fallback]) => ({ name: `--math-${name}`, description, default: fallback }));
