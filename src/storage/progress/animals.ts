// Which child has which animal.
import { playerKey } from '../../engine/core/names';
import { randomAt } from '../../engine/core/random';
import type { Child } from './child';
import { withAnimal } from './child-changes';

/** The animals' ids, which are stored. */
// prettier-ignore
export const ANIMALS = [
  'cat', 'rabbit', 'frog', 'panda', 'fox', 'bee', 'fish', 'lion',
  'penguin', 'ladybird', 'elephant', 'chick', 'bear', 'turtle', 'mouse', 'octopus',
] as const;

/** An animal's id. */
export type Animal = (typeof ANIMALS)[number];

/** The first of the animals that fewest of `others` have, counted from one that follows from the name. */
function rarest(name: string, others: readonly Child[]): Animal {
  const from = randomAt(playerKey(name))(0, ANIMALS.length - 1);
  const owners = (animal: Animal): number => others.filter(other => other.animal?.[0] === animal).length;
  return [...ANIMALS.slice(from), ...ANIMALS.slice(0, from)].sort((a, b) => owners(a) - owners(b))[0];
}

/** A child's animal. Without one that this release can draw, it follows from their name. */
export function animalOf({ animal, name }: Child): Animal {
  return ANIMALS.find(id => id === animal?.[0]) ?? rarest(name, []);
}

/** The animals that a child can pick: their own and those that nobody has, or all of them once none is free. */
export function animalsFor(child: Child, everyone: readonly Child[]): readonly Animal[] {
  const taken = new Set(everyone.filter(({ id }) => id !== child.id).map(animalOf));
  return taken.size < ANIMALS.length ? ANIMALS.filter(id => !taken.has(id) || id === animalOf(child)) : ANIMALS;
}

/** A child with an animal that is free, if any is. */
export function withFreeAnimal(child: Child, others: readonly Child[]): Child {
  return withAnimal(child, rarest(child.name, others));
}

/**
 * The children who need another animal, each with it: those who have none, and those who were given one that someone
 * else has while another is free. A child's own pick always stays. Of two who were given the same, the first keeps it.
 */
export function giveAnimals(children: readonly Child[]): Child[] {
  const everyone = [...children];
  for (const [place, child] of [...children.entries()].reverse()) {
    const [id, isPicked] = child.animal ?? [];
    const taken = everyone.flatMap((other, at) => (at !== place && other.animal ? other.animal[0] : []));
    const shares = !!id && taken.includes(id) && ANIMALS.some(animal => !taken.includes(animal));
    if (!id || (shares && !isPicked)) everyone[place] = withFreeAnimal(child, everyone);
  }
  return everyone.filter((child, place) => child !== children[place]);
}
