// Contrast as WCAG 2 defines it, from the colours that the browser has computed.
import { PROPERTIES } from '../../src/ui/custom-properties';
import { isShown, queryDeep } from './locator';
import { parentOf, partsAround } from './parts';

/** Two things whose colours are too alike. */
export interface Warning {
  readonly what: string;
  readonly ratio: number;
  readonly needed: number;
}

type Colour = readonly [red: number, green: number, blue: number, alpha: number];

const HUES = ['add', 'subtract', 'multiply', 'divide'];

/** Which property is drawn on which, and the ratio that it needs. */
const PAIRS = [
  ...['text', 'muted', 'accent', 'correct', 'wrong', ...HUES].map(name => [name, 'surface', 4.5] as const),
  ...['accent', ...HUES].map(name => ['on-accent', name, 4.5] as const),
  ['on-reward', 'reward', 4.5] as const,
  ['focus', 'surface', 3] as const,
];

const COLOUR_FUNCTION = /(?:rgba?|color|(?:ok)?l(?:ab|ch))\([^()]*\)/g;

const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
const known = new Map<string, Colour>();

/** A computed colour may be in any colour space, so it is painted and read back. */
function read(colour: string): Colour {
  if (!known.has(colour)) {
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
    known.set(colour, [red, green, blue, alpha / 255]);
  }
  return known.get(colour);
}

function over(top: Colour, under: Colour, opacity: number = 1): Colour {
  const alpha = top[3] * opacity;
  const [red, green, blue] = [0, 1, 2].map(i => top[i] * alpha + under[i] * (1 - alpha));
  return [red, green, blue, 1];
}

function luminance(colour: Colour): number {
  const linear = (value: number): number => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => sum + weight * linear(colour[i] / 255), 0);
}

function ratioOf(ink: Colour, ground: Colour, opacity?: number): number {
  const [dark, light] = [over(ink, ground, opacity), ground].map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** The colours behind an element's content: one, or a gradient's several, or none where it is a picture. */
function groundsOf(element: Element | null): Colour[] {
  if (!element) return [[255, 255, 255, 1]];
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  if (backgroundImage.includes('url(')) return [];
  const own = read(backgroundColor);
  const plain = own[3] === 1 ? [own] : groundsOf(parentOf(element)).map(under => over(own, under));
  const stops = backgroundImage.match(COLOUR_FUNCTION)?.map(read);
  return stops ? stops.flatMap(stop => plain.map(under => over(stop, under))) : plain;
}

const opacityOf = (element: Element | null): number =>
  element ? Number(getComputedStyle(element).opacity) * opacityOf(parentOf(element)) : 1;

const hasText = (element: Element): boolean =>
  element.matches('input:not([type=radio], [type=checkbox], [type=file]), textarea') ||
  [...element.childNodes].some(node => node.nodeType === Node.TEXT_NODE && /[\p{L}\p{N}]/u.test(node.textContent));

function textWarning(element: Element): Warning[] {
  const { color, fontSize, fontWeight } = getComputedStyle(element);
  const [ink, grounds, opacity] = [read(color), groundsOf(element), opacityOf(element)];
  if (grounds.length === 0 || ink[3] * opacity === 0) return [];
  const needed = parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.66 : 24) ? 3 : 4.5;
  // Where the text lies on a gradient is not known, so it is judged by the kindest colour.
  const ratio = Math.max(...grounds.map(ground => ratioOf(ink, ground, opacity)));
  if (ratio >= needed) return [];
  const slot = element.closest('[slot]')?.slot;
  return [{ what: slot ? `[slot=${slot}]` : (partsAround(element)[0]?.selector ?? element.localName), ratio, needed }];
}

/** The worst of each thing's warnings, worst first. */
export function worstOf<T extends Warning>(warnings: T[]): T[] {
  const sorted = [...warnings].sort((a, b) => a.ratio - b.ratio);
  return sorted.filter((each, i) => sorted.findIndex(({ what }) => what === each.what) === i);
}

/** The texts of a screen that are too faint. Text in a picture, or on one, is not judged. */
export function faintTexts(host: Element): Warning[] {
  const isJudged = (element: Element): boolean =>
    hasText(element) && !element.closest('svg, style, .spoken, :disabled, [aria-disabled=true]') && isShown(element);
  return worstOf(queryDeep(host, '*').filter(isJudged).flatMap(textWarning));
}

/** Each colour property as an element resolves it, as `#rrggbb`, and the pairs of them that are too alike. */
export function propertyColours(host: Element): { swatches: Record<string, string>; warnings: Warning[] } {
  const frame = host.shadowRoot.querySelector('[part~=frame]');
  const probe = frame.appendChild(host.ownerDocument.createElement('span'));
  const colours: Record<string, Colour> = {};
  for (const { name, default: fallback } of PROPERTIES.filter(({ kind }) => kind === 'colour')) {
    // A default that is only another property means that one's colour, whether it is set or not.
    const value = fallback.replace(/^var\(--math-([\w-]+)\)$/, (_, other) => hexOf(colours[other]));
    // The frame has worked most of them out. The rest follow a page's accent.
    probe.style.color = `var(${name}, var(${name.replace('math-', '_')}, var(--math-accent, ${value})))`;
    colours[name.replace('--math-', '')] = read(getComputedStyle(probe).color);
  }
  probe.remove();
  const surface = over(colours.surface, groundsOf(host)[0] ?? read('white'));
  const solid = (name: string): Colour => (name === 'surface' ? surface : over(colours[name], surface));
  const warnings = PAIRS.map(([ink, ground, needed]) => ({
    what: `--math-${ink} on --math-${ground}`,
    ratio: ratioOf(colours[ink], solid(ground)),
    needed,
    look: `${colours[ink]} ${solid(ground)}`,
  }));
  return {
    swatches: Object.fromEntries(Object.keys(colours).map(name => [`--math-${name}`, hexOf(solid(name))])),
    // Colours that follow the accent would only repeat its warning.
    warnings: warnings.filter(
      (each, i) => each.ratio < each.needed && warnings.findIndex(({ look }) => look === each.look) === i,
    ),
  };
}

function hexOf(colour: Colour): string {
  return `#${[0, 1, 2].map(i => Math.round(colour[i]).toString(16).padStart(2, '0')).join('')}`;
}
