import { h } from '@stencil/core';
import { character } from '../../ui/character/character';
import { PLAY } from '../../ui/frame/icons';
import { control } from './buttons';
import type { BoardController } from './controller';
import type { Screen } from './view';

/** The screen on which the teacher can fill the projector and settle the class. */
export function welcomeScreen(board: BoardController): Screen {
  const { text } = board.view.i18n;
  const { questions, questionSeconds } = board.setup;
  const count = text('quizWelcome', { count: questions });
  const stage = (
    <div class="centred">
      {character()}
      <p part="result" class="headline">
        {count}
      </p>
      {questionSeconds !== 'off' && <p part="note">{text('quizSeconds', { n: questionSeconds })}</p>}
      {control('start', PLAY, text('start'), () => board.forward(), { className: 'main', hasFocus: true })}
      <p part="note" class="note">
        {text('boardKeys')}
      </p>
    </div>
  );
  return { stage, say: '' };
}
