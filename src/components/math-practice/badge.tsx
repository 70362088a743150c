import { h, type VNode } from '@stencil/core';
import { ANIMAL_PICTURES } from '../../browser/animal-pictures';
import { animalOf, type Animal } from '../../storage/progress/animals';
import type { Child } from '../../storage/progress/child';
import { shownName } from '../../storage/progress/listed-pupil';
import { UNTRANSLATED } from '../../ui/frame/box';

/** An animal's picture, which says nothing to a screen reader. */
export function badge(animal: Animal): VNode {
  const [background, ...shapes] = ANIMAL_PICTURES[animal];
  return (
    <svg part="badge" class="badge" key={animal} data-animal={animal} viewBox="-25 -1 50 50" aria-hidden="true">
      <circle cy="24" r="25" fill={background} />
      {shapes.map(([colour, path, width]) => (
        <path d={path} fill={width ? 'none' : colour} stroke={width ? colour : undefined} stroke-width={width} />
      ))}
    </svg>
  );
}

/** A child's name, kept from the direction of the text around it and from a page translator. */
export function nameOf(child: Child): VNode {
  return <bdi {...UNTRANSLATED}>{shownName(child)}</bdi>;
}

/** A child's name, after their animal. */
export function nameWithBadge(child: Child): VNode[] {
  return [badge(animalOf(child)), nameOf(child)];
}
