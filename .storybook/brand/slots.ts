// The brand's content for the elements' slots.
import { declarationOf } from '../support/manifest';
import type { Brand } from './brand';

/** The slots that a brand can fill, each with what it is for. */
export const SLOTS = {
  character: 'Your mascot, in place of ours.',
  welcome: 'Shown before a game.',
  result: 'Shown after a game.',
  header: 'Shown at the top of every screen.',
};

/** A larger picture is shrunk, since the browser's storage holds only about 5 MB. */
const MOST_BYTES = 200_000;
const SHRUNK_PX = 512;

/** Markup as one element for a slot. Scripts are left out, since pasted SVG may come from anywhere. */
export function slotted(name: string, markup: string): Element {
  const template = document.createElement('template');
  template.innerHTML = `<div>${markup.replace(/<\?xml[^>]*>|<!doctype[^>]*>|<!--[^]*?-->/gi, '').trim()}</div>`;
  const box = template.content.firstElementChild;
  for (const each of box.querySelectorAll('*')) {
    if (each.matches('script, iframe, object, embed, meta, base')) each.remove();
    for (const attribute of each.getAttributeNames())
      if (/^(on|autofocus)/.test(attribute)) each.removeAttribute(attribute);
  }
  const element = box.childNodes.length === 1 ? (box.firstElementChild ?? box) : box;
  const size = ['width', 'height'].map(side => parseFloat(element.getAttribute(side)));
  // Without a `viewBox`, an SVG is cut off and not scaled.
  if (element.matches('svg:not([viewBox])') && size.every(Boolean))
    element.setAttribute('viewBox', `0 0 ${size.join(' ')}`);
  element.slot = name;
  return element;
}

/** The brand's elements for those of the slots that `tag` has, or for all of them. */
export function slottedOf({ slots }: Brand, tag?: string): Element[] {
  const names: string[] = tag ? (declarationOf(tag).slots ?? []).map(({ name }) => name) : Object.keys(SLOTS);
  return names.filter(name => slots[name]?.trim()).map(name => slotted(name, slots[name]));
}

/** What `fillSlots` last did to an element. */
const filled = new WeakMap<Element, { slots: string; added: Element[]; displaced: Element[] }>();

/** Puts the brand's content in an element's slots, in place of what they held. */
export function fillSlots(host: Element, brand: Brand): void {
  const [last, slots] = [filled.get(host), JSON.stringify(brand.slots)];
  if (last?.slots === slots) return;
  for (const each of last?.added ?? []) each.remove();
  host.append(...(last?.displaced ?? []));
  const added = slottedOf(brand, host.localName);
  const displaced = [...host.children].filter(child => added.some(({ slot }) => slot === child.slot));
  for (const each of displaced) each.remove();
  host.append(...added);
  filled.set(host, { slots, added, displaced });
}

/** An image file as markup for a slot. It rejects when the file is not a picture. */
export async function imageMarkup(file: File, slot: string): Promise<string> {
  const image = new Image();
  image.src = await new Promise((resolve, onerror) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result as string), onerror });
    reader.readAsDataURL(file);
  });
  await image.decode();
  const size = slot === 'character' ? '' : ` height="${slot === 'header' ? 32 : 64}"`;
  return `<img alt=""${size} src="${file.size > MOST_BYTES ? shrunk(image) : image.src}">`;
}

function shrunk(image: HTMLImageElement): string {
  const scale = SHRUNK_PX / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map(side => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d').drawImage(image, 0, 0, width, height);
  return canvas.toDataURL('image/webp');
}
