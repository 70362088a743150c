// Unfriendly pages that are tried in every browser.
import { CORE_TAGS } from '../../scripts/project.js';

/** A content security policy that allows the page's own script and style files, and nothing else. */
export const STRICT_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'";

/** Wraps markup in a styled div. */
export const styled = style => inside => `<div style="${style}">${inside}</div>`;
const cell = style => inside => `<table style="border-spacing:0;${style}"><tr><td style="padding:0">${inside}</table>`;

/** Ways to wrap an element, by name. */
export const PARENTS = {
  'a block': styled(''),
  'a flex row': styled('display:flex'),
  'a centred flex row': styled('display:flex;justify-content:center'),
  'a flex column': styled('display:flex;flex-direction:column'),
  'a centred flex column': styled('display:flex;flex-direction:column;align-items:center'),
  'a block in a flex row': inside => styled('display:flex')(styled('')(inside)),
  'a grid': styled('display:grid'),
  'a grid with a 1fr column': styled('display:grid;grid-template-columns:1fr'),
  'a centred grid': styled('display:grid;place-items:center'),
  'a table cell': cell(''),
  'a full-width table': cell('width:100%'),
  'a fixed table': cell('width:100%;table-layout:fixed'),
  'a float': styled('float:left'),
  'an inline block': styled('display:inline-block'),
};

const WIDTHS = { '500': 500, '640x480': 640, auto: Infinity, fill: Infinity };
// A question is in the flow of its page, and has no `size`.
const CASES = CORE_TAGS.filter(tag => tag !== 'math-question').flatMap(tag =>
  Object.keys(WIDTHS).map(size => ({ tag, size })),
);

/** Every element at every kind of size, each in such a parent inside a section of its own. */
export function sizesIn(parent) {
  const section = ({ tag, size }) =>
    `<section style="display:flow-root">${PARENTS[parent](`<${tag} size="${size}"></${tag}>`)}</section>`;
  return CASES.map(section).join('');
}

/** Runs in the page: makes each section `room` pixels wide, and measures what it holds. */
export function measureWidths(room) {
  const sections = [...document.querySelectorAll('section')];
  for (const section of sections) section.style.width = `${room}px`;
  return sections.map(section => {
    const element = section.querySelector('[size]');
    const frame = element.shadowRoot.querySelector('[part~=frame]');
    const overflow = section.scrollWidth - section.clientWidth;
    return `${element.localName} ${element.size}: ${element.offsetWidth}, frame ${frame.offsetWidth}, overflow ${overflow}`;
  });
}

/** What `measureWidths` gives when each element is as wide as its size, or else as the room. */
export function expectedWidths(room) {
  return CASES.map(({ tag, size }) => {
    const width = Math.min(room, WIDTHS[size]);
    return `${tag} ${size}: ${width}, frame ${width}, overflow 0`;
  });
}
