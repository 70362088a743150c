// The first thing in `play.html`. It asks for the game, the language and the theme at once, so they
// are on their way while the rest of the page downloads. `main.ts` reads the address properly and
// loads what is needed, so a wrong guess here costs only time.
import {
  canLoadModules,
  extraFiles,
  gameFile,
  GAMES,
  isStyleSheet,
  lazyFile,
  playerTextsFile,
  THEMES,
} from '../shared/site-files';

const address = location.href.toLowerCase();
const [game, lang, theme] = ['game', 'lang', 'theme'].map(
  name => RegExp(`.*[?&;]${name}=([a-z-]+)`).exec(address)?.[1] ?? '',
);
const files = [
  ...GAMES.filter(known => known === game).map(gameFile),
  ...extraFiles({ lang, theme: THEMES.includes(theme) ? theme : null }, playerTextsFile),
];

for (const href of files) {
  const as = isStyleSheet(href) ? 'style' : 'script';
  // Safari before 17 and Firefox before 115 have no `modulepreload`. They take this form, whose CORS mode matches a module's.
  const module = as === 'script' && canLoadModules() && { href: lazyFile(href), crossOrigin: '' };
  document.head.append(Object.assign(document.createElement('link'), { rel: 'preload', as, href }, module));
}
