// English is built into the elements, so this file only gives `math-game-elements/locales/en` its texts.
export { en as default } from '../english';
