// The checks of `screens.browser.test.ts` that run inside the page. Each gives a list of faults.
// They try every theme in one call, which spares the browser from painting each.

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet];

/** Gives the page these styles, in place of the last. */
export const setStyles = css => sheet.replaceSync(css);

/** Runs a check under each of some named style sheets, and puts the name before each fault. */
async function underEach(styles, check) {
  const faults = [];
  for (const [name, css] of Object.entries(styles)) {
    setStyles(css);
    faults.push(...(await check()).map(fault => `${name}: ${fault}`));
  }
  setStyles('');
  return faults;
}

const descendants = root =>
  [...root.querySelectorAll('*')].flatMap(each => [each, ...(each.shadowRoot ? descendants(each.shadowRoot) : [])]);
const host = () => document.querySelector('main > *');

/** The matching elements inside the element on show, through every shadow root. */
const all = (selector = '*') => descendants(host().shadowRoot).filter(each => each.matches(selector));

const isVisible = element => element.checkVisibility();
const hasText = element => [...element.childNodes].some(node => node instanceof Text && node.data.trim());
const unique = list => [...new Set(list)];

/** The parts that are there, less the arrows that come and go with the size. */
export const partNames = () => all('[part]:not([part~="more"])').map(each => each.part.value);

// Accessibility

const RULES = {
  all: { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'] },
  contrast: { runOnly: ['color-contrast'] },
};
RULES.allButContrast = { ...RULES.all, rules: { 'color-contrast': { enabled: false } } };

/** What axe finds against some `RULES`, which are WCAG 2.2 AA and its own best practice. */
export const axeFaults = ({ rules, styles }) =>
  underEach(styles, async () => {
    const { violations, incomplete } = await window.axe.run('main', {
      ...RULES[rules],
      elementRef: true,
      selectors: false,
      resultTypes: ['violations', 'incomplete'],
    });
    // Axe leaves poor contrast undecided when the text is one character, as on every key.
    // It cannot see past the timer's ring to the urgent dial, whose two colours are those of a missed fact.
    // Nor can it see what is behind a picture's labels, which `colour.browser.test.ts` checks.
    const faint = node =>
      !node.element.closest('[part="timer urgent"], [part="picture"], [part="small-map"]') &&
      node.any.some(check => ['shortTextContent', 'equalRatio'].includes(check.data?.messageKey));
    const found = [...violations, ...incomplete.map(rule => ({ ...rule, nodes: rule.nodes.filter(faint) }))];
    return found.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html.slice(0, 120)}`));
  });

const focused = (root = document) =>
  root.activeElement?.shadowRoot ? focused(root.activeElement.shadowRoot) : root.activeElement;
const tabStops = new WeakSet();

/** What is wrong with the focused element, or null when it had the focus before or is outside the game. */
export function focusFaults() {
  const element = focused();
  if (!element || element === document.body || tabStops.has(element)) return null;
  tabStops.add(element);
  const name = element.part[0] ?? element.localName;
  const { outlineStyle, outlineWidth } = getComputedStyle(element);
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const middle = [(left + right) / 2, (Math.max(0, top) + Math.min(innerHeight, bottom)) / 2];
  return [
    ...(outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2 ? [] : [`${name} has no focus ring`]),
    ...(element.contains(element.getRootNode().elementFromPoint(...middle)) ? [] : [`${name} is out of sight`]),
  ];
}

/** The controls that `focusFaults` has not seen with the focus. While a dialog is open, only its own count. */
export function unreachedControls() {
  const [dialog] = all('[part~="dialog"]');
  return all('button:enabled, summary, input[type="text"], input:checked')
    .filter(control => (!dialog || dialog.contains(control)) && !tabStops.has(control))
    .map(control => control.outerHTML);
}

// Layout

/** Controls that are smaller than 44 px. */
export const smallControls = styles =>
  underEach(styles, () =>
    all('button, summary, label, input[type="text"]')
      .filter(control => isVisible(control) && Math.min(control.offsetWidth, control.offsetHeight) < 44)
      .map(control => `${control.part}: ${control.offsetWidth}×${control.offsetHeight}`),
  );

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 8;

/** Boxes that scroll sideways, and text that leaves its button or lies over other text. Tables may scroll. */
export const overflows = styles =>
  underEach(styles, () => {
    const shown = [document.documentElement, ...all('[part]')].filter(
      each => !each.closest('table') && isVisible(each),
    );
    const tooWide = shown
      .filter(element => element.matches('html, [part~="frame"], dialog, button'))
      .filter(box => box.scrollWidth > box.clientWidth + 1)
      .map(box => `${box.part.value || 'page'} overflows`);

    const inDialog = shown.some(element => element.matches('dialog'));
    const pieces = shown
      .filter(element => element.matches('p, h2, h3, li, button, input, label, [part~="timer"], [part~="whole"]'))
      .filter(element => !inDialog || element.closest('dialog'))
      .map(element => ({ element, box: element.getBoundingClientRect() }));
    const covered = pieces.flatMap((a, i) =>
      pieces
        .slice(i + 1)
        .filter(b => !a.element.contains(b.element) && overlap(a.box, b.box))
        .map(b => `${a.element.part} lies over ${b.element.part}`),
    );
    return [...tooWide, ...covered];
  });

// Parts and colours

/** The parts on show, as `name` and `name state`: those that the page can style, and those that it cannot. */
export function partsInReach() {
  const parts = all('[part]');
  const names = unique(
    parts.flatMap(({ part: [name, ...states] }) => [name, ...states.map(state => `${name} ${state}`)]),
  );
  // A custom property that is registered not to inherit marks exactly the elements that a rule reaches.
  const rule = (name, i) =>
    `@property --hit-${i} { syntax: '*'; inherits: false } main > ::part(${name}) { --hit-${i}: yes }`;
  setStyles(names.map(rule).join('\n'));
  const styles = parts.map(each => getComputedStyle(each));
  const reached = names.filter((_, i) => styles.some(style => style.getPropertyValue(`--hit-${i}`)));
  setStyles('');
  return { reached, missed: names.filter(name => !reached.includes(name)) };
}

const SIDES = ['top', 'right', 'bottom', 'left'];
const borderedSides = style => SIDES.filter(side => parseFloat(style[`border-${side}-width`]) > 0);

/** What is on show with no part: a box or control without its own, or text with none nearer than the frame. */
export function withoutPart() {
  const paints = style =>
    borderedSides(style).length > 0 || style.backgroundColor !== 'rgba(0, 0, 0, 0)' || style.backgroundImage !== 'none';
  const isLoose = element =>
    (hasText(element) || element instanceof SVGElement) && !element.closest('[part]:not([part~="frame"])');
  return unique(
    all()
      .filter(element => !element.part.length && isVisible(element) && element.getBoundingClientRect().width > 1)
      .filter(element => paints(getComputedStyle(element)) || isLoose(element))
      .map(element => `<${element.localName}> in ${element.closest('[part]')?.part}`),
  );
}

/** The colours that an element or its pseudo-element paints and that are no pure red. */
function otherThanRed(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  if (/before|after/.test(pseudo) && style.content === 'none') return [];
  const showsText = pseudo ? /^"[^"]/.test(style.content) : element.matches('input') || hasText(element);
  const painted = [
    ...['background-color', 'background-image', 'box-shadow', 'text-shadow', 'scrollbar-color'],
    ...borderedSides(style).map(side => `border-${side}-color`),
    ...(style.outlineStyle === 'none' ? [] : ['outline-color']),
    // The code to hand in must stay black on white, which its element's own test checks.
    ...(element instanceof SVGGeometryElement && !element.matches('svg[part=qr] > *') ? ['fill', 'stroke'] : []),
    ...(showsText ? ['color'] : []),
  ];
  const name = `<${element.localName}>${pseudo} in ${element.closest('[part]')?.part}`;
  const faults = painted.flatMap(property =>
    (style.getPropertyValue(property).match(/(rgba?|color)\([^)]*\)/g) ?? [])
      .filter(colour => !/^(rgb\(2\d\d, 0, 0\)|rgba\(0, 0, 0, 0\)|color\(srgb 0\.\d+ 0 0[ )])/.test(colour))
      .map(colour => `${property} of ${name}: ${colour}`),
  );
  const isNative = element.matches('[type=radio]') && style.appearance !== 'none';
  return isNative ? [...faults, `${name} is the browser’s own`] : faults;
}

/** An animal, and a garden with its plants, have colours of their own. A plant's label follows the brand. */
const isOwnPicture = element =>
  !!element.closest('[part=badge], [part=garden], [part~=plant]') && !element.closest('[part=plant-label]');

/** The default colours that are left under brands whose colours are all pure reds, which no default is. */
export const defaultColours = brands =>
  underEach(brands, () =>
    unique(
      all()
        .filter(element => isVisible(element) && !isOwnPicture(element))
        .flatMap(element =>
          ['', '::before', '::after', ...(element.matches('dialog') ? ['::backdrop'] : [])].flatMap(pseudo =>
            otherThanRed(element, pseudo),
          ),
        ),
    ),
  );

/** Inner parts whose colour is their own: it carries a meaning, or goes with their own fill. */
const OWN_COLOUR = [
  'heading',
  'axis',
  'fact',
  'whole',
  'slot',
  'memory-confirm',
  'close',
  'given',
  'tried',
  'asked',
  'badge',
  'waiting',
  'gained',
  'plant-label',
  'main',
  'danger',
  'primary',
  'solution',
  'panel-label',
];

/** An element and all in it that should take its colour. */
const inheritors = element => [
  element,
  ...[...element.children, ...(element.shadowRoot?.children ?? [])]
    .filter(child => !OWN_COLOUR.some(name => child.part.contains(name)))
    .flatMap(inheritors),
];

/** The texts that `color` on their part does not reach. The frame is left out, since `--math-text` is the way to its text. */
export function uncolouredTexts() {
  const BLUE = 'rgb(0, 0, 200)';
  const parts = all('[part]:not([part~="frame"])');
  const isBlue = element => getComputedStyle(element).color === BLUE;
  const faults = unique(parts.map(each => each.part[0])).flatMap(name => {
    setStyles(`main > ::part(${name}) { color: ${BLUE} }`);
    return parts
      .filter(each => each.part[0] === name)
      .flatMap(each =>
        inheritors(each).filter(
          inner => inner.localName !== 'style' && hasText(inner) && !(isBlue(inner) && isBlue(each)),
        ),
      )
      .map(inner => `${name}: “${inner.textContent}”`);
  });
  setStyles('');
  return faults;
}

// Languages

/** The texts with Western digits in a language that has Arabic-Indic ones. */
export const wrongDigits = () =>
  all('[part]:not([part~="frame"])')
    .map(each =>
      [each.part[0], each.textContent, each.ariaLabel, each.title, getComputedStyle(each, '::before').content].join(
        ' ',
      ),
    )
    // An error shows what to type in an attribute, and so has Western digits alone.
    .filter(text => (text.startsWith('error') ? /[٠-٩]/ : /\d|counter\(/).test(text));
