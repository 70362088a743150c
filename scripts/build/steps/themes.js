// Writes the example themes. In their source, `:--game` stands for every game and `:--element` for every element.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { GAMES, TAGS, THEMES } from '../../project.js';

const SELECTORS = { game: GAMES, element: TAGS };

mkdirSync('dist/themes', { recursive: true });
for (const theme of THEMES) {
  const source = readFileSync(`src/themes/${theme}.css`, 'utf8');
  const css = source.replace(/:--(game|element)\b/g, (_, name) => `:is(${SELECTORS[name].join(', ')})`);
  writeFileSync(`dist/themes/${theme}.css`, css);
}
