// Gathers the parts that each element lists in its `parts.ts`, for the manifest and the docs.
import { importSource } from './import-source.js';
import { GAMES, TAGS } from './project.js';

const groupsOf = async tag => [tag, (await importSource(`src/components/${tag}/parts.ts`)).PART_GROUPS];
const listed = Object.fromEntries(await Promise.all(TAGS.map(groupsOf)));
const allGroups = Object.values(listed).flat();

const named = ([name, description, states = []]) => ({ name, description, states });

const { FACT_MAP_PARTS } = await importSource('src/components/math-fact-map/exported-parts.ts');
const { HAND_IN_PARTS } = await importSource('src/components/math-hand-in/exported-parts.ts');

/** The elements inside an element, each with the names that are forwarded from it. */
const NESTED = { 'math-practice': { 'math-fact-map': FACT_MAP_PARTS, 'math-hand-in': HAND_IN_PARTS } };

function forwardedParts(tag) {
  return Object.entries(NESTED[tag] ?? {}).flatMap(([inner, forwarded]) => {
    const isForwarded = name => name !== 'more' && forwarded.split(',').includes(name);
    const parts = partsOf(inner).filter(({ name }) => isForwarded(name));
    return parts.map(part => ({ ...part, states: part.states.filter(isForwarded) }));
  });
}

/** The parts of one element, each with the states that it has there. A game also has those of its analysis. */
export function partsOf(tag) {
  const passedOn = GAMES.includes(tag) ? allGroups.filter(group => group.inEveryGame) : [];
  return [...listed[tag], ...passedOn].flatMap(group => group.parts.map(named)).concat(forwardedParts(tag));
}

/** Each group of parts once, those that elements share first. A part has its elements' tags, and its states in any of them. */
export const PART_GROUPS = [...new Set(allGroups.map(group => group.title))]
  .map(title => allGroups.filter(group => group.title === title))
  .sort((a, b) => Number(b.length > 1) - Number(a.length > 1))
  .map(copies => ({
    title: copies[0].title,
    parts: copies[0].parts.map(named).map((part, place) => ({
      ...part,
      tags: TAGS.filter(tag => partsOf(tag).some(({ name }) => name === part.name)),
      states: [...new Set(copies.flatMap(copy => named(copy.parts[place]).states))],
    })),
  }));

/** Every part. */
export const PARTS = PART_GROUPS.flatMap(({ parts }) => parts);

/** The custom properties. */
export const { PROPERTIES } = await importSource('src/ui/custom-properties.ts');
