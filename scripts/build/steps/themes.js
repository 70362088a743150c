// Writes the example themes. In their source, `:--game` stands for every game and daily practice, and `:--element` for every
// element. Before `::part()`, each stands for those of them that have the part.
import { readFileSync } from 'node:fs';
import { partsOf } from '../../parts.js';
import { GAMES, TAGS, THEMES } from '../../project.js';
import { write } from '../bundle.js';

const SELECTORS = { game: [...GAMES, 'math-practice'], element: TAGS };

function expand(_, name, part) {
  const tags = SELECTORS[name].filter(tag => !part || partsOf(tag).some(each => each.name === part));
  return `:is(${tags.join(', ')})`;
}

for (const theme of THEMES) {
  const source = readFileSync(`src/themes/${theme}.css`, 'utf8');
  write(`dist/themes/${theme}.css`, source.replace(/:--(game|element)\b(?=::part\(([\w-]+)|)/g, expand));
}
