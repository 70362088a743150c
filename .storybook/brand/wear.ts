// Puts the saved brand on the stories' page.
import { ELEMENTS } from '../support/manifest';
import { BRAND_KEY, loadBrand, themeOf } from './brand';
import { fillSlots } from './slots';

const EVERY_ELEMENT = `.page :is(${ELEMENTS.map(({ tagName }) => tagName).join()})`;

// Constructed sheets would ignore an `@import`, which is how a brand loads a font.
const sheets = [document.createElement('style'), document.createElement('style')];

let worn: string | undefined;

/** Gives the page a theme's CSS, and the brand over it. With no theme at all, it takes both off. */
export function wearBrand(theme: string | undefined): void {
  worn = theme;
  const brand = loadBrand();
  for (const [i, css] of (theme === undefined ? ['', ''] : [theme, themeOf(brand)]).entries())
    if (sheets[i].textContent !== css) sheets[i].textContent = css;
  if (!sheets[0].isConnected) document.head.append(...sheets);
  // Stories that write their own markup get the slots once they are drawn.
  setTimeout(() => document.querySelectorAll(EVERY_ELEMENT).forEach(host => fillSlots(host, loadBrand())));
}

// The brand may be changed in another tab, or cleared in the toolbar.
addEventListener('storage', ({ key }) => key === BRAND_KEY && wearBrand(worn));
