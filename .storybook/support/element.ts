import type { Args, Meta } from '@storybook/web-components-vite';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { action } from 'storybook/actions';
import { membersOf } from '../../scripts/check/surface/tables.js';
import { ELEMENT_SETTINGS } from '../../src/engine';
import { loadBrand } from '../brand/brand';
import { fillSlots } from '../brand/slots';
import { declarationOf } from './manifest';

/** An element with `args` as its attributes, or as properties where they are objects. Its events go to the Actions panel. */
function create(tag: string, args: Args): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(args)) {
    if (typeof value === 'object') Object.assign(element, { [name]: value });
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : value);
  }
  for (const { name } of declarationOf(tag).events ?? [])
    element.addEventListener(name, event => action(name)((event as CustomEvent).detail));
  return element;
}

/** Draws an element. A changed control makes a new one, while a change in the toolbar keeps its game. */
export function element(tag: string, args: Args) {
  return html`${guard([JSON.stringify(args)], () => {
    const made = create(tag, args);
    fillSlots(made, loadBrand());
    return made;
  })}`;
}

function controlFor(tag: string, { name }: { name: string }) {
  const accepts = ELEMENT_SETTINGS[tag][name]?.accepts;
  if (accepts?.kind === 'flag') return { control: 'boolean' };
  if (accepts?.kind === 'choice') return { control: 'inline-radio', options: accepts.choices };
  if (accepts?.kind === 'integer') return { control: { type: 'number', min: accepts.min, max: accepts.max } };
  return { control: accepts || name === 'for' ? 'text' : 'object' };
}

/** What the stories of one element share: a control for each attribute, a fixed seed, and the markup to copy. */
export function elementMeta(tag: string, args: Args = { seed: 'week-3' }): Meta {
  const declaration = declarationOf(tag);
  const argTypes = membersOf(declaration, 'field').map(field => [
    field.attribute ?? field.name,
    { description: field.description, table: { type: { summary: null } }, ...controlFor(tag, field) },
  ]);
  return {
    component: tag,
    args,
    argTypes: Object.fromEntries(argTypes),
    render: given => element(tag, given),
    parameters: {
      docs: {
        description: { component: declaration.description },
        source: { language: 'html', transform: (_, story) => create(tag, story.args).outerHTML },
      },
    },
  };
}

/** Story settings for a 320 px phone, where the element has the whole width. */
export const ON_PHONE = { globals: { viewport: { value: 'phone' } }, parameters: { layout: 'fullscreen' } };
