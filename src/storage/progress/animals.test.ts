import { expect, test } from 'vitest';
import { animalOf, ANIMALS, animalsFor, giveAnimals } from './animals';
import { withAnimal } from './child-changes';

const childrenOf = count => Array.from({ length: count }, (_, n) => ({ id: `${n}`, name: `Child ${n}` }));
const [ZOE, SAM] = childrenOf(2);

test.each([16, 40])('%i children are given animals as evenly as can be, and only once', count => {
  const given = giveAnimals(childrenOf(count));
  const owners = ANIMALS.map(animal => given.filter(child => animalOf(child) === animal).length);
  expect([Math.min(...owners), Math.max(...owners)]).toEqual([Math.floor(count / 16), Math.ceil(count / 16)]);
  expect(giveAnimals(given)).toEqual([]);
});

test('of two children with one animal, the one who picked it keeps it, or else the first', () => {
  const changed = (...children) => giveAnimals(children).map(({ id }) => id);
  expect(changed(withAnimal(ZOE, 'fox'), withAnimal(SAM, 'fox', 1))).toEqual([ZOE.id]);
  expect(changed(withAnimal(ZOE, 'fox'), withAnimal(SAM, 'fox'))).toEqual([SAM.id]);
  expect(changed(withAnimal(ZOE, 'fox', 1), withAnimal(SAM, 'fox', 1))).toEqual([]);
});

test('an animal from a later release stays stored, and another is drawn', () => {
  const child = withAnimal(ZOE, 'dragon', 1);
  expect([giveAnimals([child]), animalOf(child)]).toEqual([[], animalOf(ZOE)]);
});

test('a child picks among the free animals and their own, or among all once none is free', () => {
  const [zoe, sam] = [withAnimal(ZOE, 'fox'), withAnimal(SAM, 'cat')];
  expect(animalsFor(zoe, [zoe, sam])).toEqual(ANIMALS.filter(animal => animal !== 'cat'));
  expect(animalsFor({ id: 'new', name: 'New' }, giveAnimals(childrenOf(16)))).toEqual(ANIMALS);
});
