import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import { ANIMAL_PICTURES, type Shape } from '../../src/browser/animal-pictures';
import type { Animal } from '../../src/storage/progress/animals';

function shapeView([colour, path, width]: Shape): TemplateResult {
  return svg`<path d=${path} fill=${width ? 'none' : colour} stroke=${width ? colour : nothing} stroke-width=${width ?? nothing} />`;
}

/** An animal's round picture, with the class `animal`. It says nothing to a screen reader. */
export function animalPicture(animal: Animal): TemplateResult {
  const [background, ...shapes] = ANIMAL_PICTURES[animal];
  return html`
    <svg class="animal" viewBox="-25 -1 50 50" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      <circle cy="24" r="25" fill=${background} />
      ${shapes.map(shapeView)}
    </svg>
  `;
}
