// Writes the example themes. In their source, `:--game` stands for every game and `:--element` for every
// element. Before `::part()`, each stands for those of them that have the part.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { partsOf } from '../../parts.js';
import { GAMES, TAGS, THEMES } from '../../project.js';

const SELECTORS = { game: GAMES, element: TAGS };

function expand(_, name, part) {
  const tags = SELECTORS[name].filter(tag => !part || partsOf(tag).some(each => each.name === part));
  return `:is(${tags.join(', ')})`;
}

mkdirSync('dist/themes', { recursive: true });
for (const theme of THEMES) {
  const source = readFileSync(`src/themes/${theme}.css`, 'utf8');
  writeFileSync(`dist/themes/${theme}.css`, source.replace(/:--(game|element)\b(?=::part\(([\w-]+)|)/g, expand));
}
