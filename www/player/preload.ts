// The first thing in `play.html`. It asks for the game, the language and the theme at once, so they
// are on their way while the rest of the page downloads. `main.ts` reads the address properly and
// loads what is needed, so a wrong guess here costs only time.
import { entriesIn } from '../shared/query';
import { extraFiles, gameFile, GAMES, isStyleSheet, playerTextsFile, THEMES } from '../shared/site-files';

const entries = entriesIn((location.search + location.hash).toLowerCase());
const { game, lang, theme } = Object.fromEntries(entries.map(({ name, text }) => [name, text]));
const files = [
  ...GAMES.filter(known => known === game).map(gameFile),
  ...extraFiles({ lang: lang?.replace('_', '-'), theme: THEMES.includes(theme) ? theme : null }, playerTextsFile),
];

for (const href of files) {
  const as = isStyleSheet(href) ? 'style' : 'script';
  document.head.append(Object.assign(document.createElement('link'), { rel: 'preload', as, href }));
}
