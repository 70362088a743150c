// A page's script with no framework. It is type-checked, bundled and played.
import 'math-game-elements';
import 'math-game-elements/themes/chalkboard.css';
import type { MathGameElement, Session, Strings } from 'math-game-elements';
import { readSession, scoreOf, type Result } from 'math-game-elements/engine';
import german from 'math-game-elements/locales/de';
import english from 'math-game-elements/locales/en';

const tables: Strings[] = [english, german];
const game: MathGameElement | null = document.querySelector('math-game');

if (game) {
  game.player = 'Zoë';
  game.addEventListener('math-answer', ({ detail }) => {
    const puzzleNumber: number = detail.attempt.expected;
    game.dataset.last = String(puzzleNumber);
  });
}

document.addEventListener('math-end', ({ detail }) => {
  const read: Result<Session> = readSession(JSON.stringify(detail.session));
  if (read.ok) document.title = `${scoreOf(read.value).correct} right, ${tables.length} languages`;
});
