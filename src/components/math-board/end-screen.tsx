import { h, type VNode } from '@stencil/core';
import { copyField } from '../../browser/copy-text';
import { fitsQrCode, qrCode } from '../../browser/qr-picture';
import { linkWith, localReason } from '../../browser/site-links';
import { onQuestions, onTopics, topicIdsOf, type HandOut } from '../../engine/board/hand-out';
import type { BoardState } from '../../engine/board/state';
import type { Sum } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import { enTopics } from '../../locales/english/topics';
import { topicName } from '../../locales/topic-name';
import { character } from '../../ui/character/character';
import { addCheers } from '../../ui/character/cheers';
import { confetti } from '../../ui/character/confetti';
import { CHEERS } from '../../ui/character/feature';
import { FOCUS, spoken, type Content } from '../../ui/frame/box';
import { AGAIN } from '../../ui/frame/icons';
import { printWorksheet } from '../../ui/nested/worksheet';
import { qrPicture } from '../../ui/qr/qr-code';
import { backButton, control } from './buttons';
import type { BoardController } from './controller';
import css from './end-screen.css';
import { asked, written } from './sums';
import type { Screen } from './view';

/** What the teacher has pressed on one showing of the screen. */
interface Choice {
  readonly isOnTopics?: boolean;
  readonly message?: 'boardCopied' | 'boardBlocked';
}

const choices = new WeakMap<BoardState, Choice>();

function choose({ state, view }: BoardController, choice: Choice): void {
  choices.set(state, { ...choices.get(state), message: undefined, ...choice });
  view.update();
}

function worksheetControl(board: BoardController, quiz: HandOut): VNode {
  const { view, setup } = board;
  const { text } = view.i18n;
  if (setup.site) {
    return (
      <a part="worksheet" class="worksheet" href={linkWith(quiz, setup.site, 'sheet.html')} target="_blank">
        {text('boardPrint')}
      </a>
    );
  }
  const { game, teach, ...settings } = quiz;
  const print = (): unknown =>
    printWorksheet(view, settings, setup.heading ?? text('boardTitle')) || choose(board, { message: 'boardBlocked' });
  return control('worksheet', undefined, text('boardPrint'), print);
}

function linkControls(board: BoardController, link: string): Content {
  const { i18n, element } = board.view;
  const copy = async (): Promise<void> => {
    const field = element.host.shadowRoot?.querySelector('input') as HTMLInputElement;
    if (await copyField(field)) choose(board, { message: 'boardCopied' });
  };
  return [
    control('copy', undefined, i18n.text('boardCopy'), () => void copy()),
    <input part="link" type="text" dir="ltr" readOnly value={link} aria-label={i18n.text('boardLink')} key="link" />,
  ];
}

function qrLink({ view: { i18n } }: BoardController, link: string): Content {
  return (
    fitsQrCode(link) && (
      <a part="qr-link" class="qr-link" href={link} target="_blank" key="qr">
        {qrPicture(qrCode(link), i18n.text('boardLink'))}
        <span>{i18n.text('sheetScan')}</span>
      </a>
    )
  );
}

/** The tricky questions or their topics, and the ways to hand them out. */
function handOut(board: BoardController, questions: readonly Question<Sum>[]): VNode {
  const { view, setup, state } = board;
  const { i18n } = view.extend(enTopics);
  const { isOnTopics = false, message } = choices.get(state) ?? {};
  const topics = topicIdsOf(questions, setup);
  const quiz = {
    ...(isOnTopics ? onTopics(topics, setup) : onQuestions(questions)),
    ...(i18n.lang !== 'en' && { lang: i18n.lang }),
    ...(setup.symbols && { symbols: setup.symbols.join(' ') }),
  };
  const link = setup.site && linkWith(quiz, setup.site, 'play.html');
  const items = isOnTopics
    ? topics.map(id => topicName(i18n, id))
    : questions.map(question => asked(view, question)).map(shown => [written(shown.written, true), spoken(shown.said)]);
  const option = (label: string, value: boolean): VNode =>
    control('option', undefined, label, () => choose(board, { isOnTopics: value }), {
      isPressed: value === isOnTopics,
      key: `${value}`,
    });
  return (
    <div class="hand-out">
      <div class="offer">
        <div class="row">
          {option(i18n.text('boardQuestions'), false)}
          {topics.length > 0 && option(i18n.text('boardTopics'), true)}
        </div>
        <ul class={{ row: true, many: items.length > 6 }}>
          {items.map(item => (
            <li part="chip">{item}</li>
          ))}
        </ul>
        <div class="row">
          {worksheetControl(board, quiz)}
          {link && linkControls(board, link)}
        </div>
        <p part="note" class="note" role="status">
          <span>{message && `${i18n.text(message)} `}</span>
          <span>{link && localReason(link) && i18n.text('boardLocal')}</span>
        </p>
      </div>
      {link && qrLink(board, link)}
    </div>
  );
}

/** The last screen. No button has the focus, so that one press too many loses nothing. */
export function endScreen(board: BoardController): Screen {
  const { view, state } = board;
  const { text } = view.i18n;
  view.use(CHEERS);
  addCheers(view);
  view.styles.add(css);
  const tricky = board.questions.withIds(state.tricky);
  const hasTricky = tricky.length > 0;
  const stage = (
    <div class={{ centred: true, offering: hasTricky }}>
      <div class="celebration">
        <div class="cheer">
          {character('celebrating')}
          {confetti(view)}
        </div>
        <p part="result" class="headline" tabindex={-1} {...FOCUS}>
          {text('finished')}
        </p>
      </div>
      {hasTricky ? (
        handOut(board, tricky)
      ) : (
        <p part="note" class="note">
          {text('boardNoTricky', { button: text('boardTricky') })}
        </p>
      )}
    </div>
  );
  const controls = [backButton(board), control('again', AGAIN, text('boardAgain'), () => board.again())];
  return { stage, controls, say: text('finished') };
}
