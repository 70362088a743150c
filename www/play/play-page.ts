import { resultsFileName } from '../../src/engine/file-name';
import { IDENTITY_SETTINGS, readSetting } from '../../src/engine/settings';
import type { Activity } from '../shared/activity';
import { button, el, fill } from '../shared/dom';
import { nameCard, stillCard, warnUnsaved } from './questions';
import type { Shelf } from './shelf';
import { Turn } from './turn';
import type { PlayWords } from './words';

/** The page around a game: who is playing, and handing in. */
export class PlayPage {
  private turn: Turn | null = null;
  private notResumed = false;
  private readonly status: HTMLElement = el('p', { role: 'status' });
  private readonly handIn: HTMLButtonElement;
  private readonly notYou: HTMLButtonElement = button('', () => this.askName('', true), { class: 'quiet' });
  private readonly header: HTMLElement;

  constructor(
    private readonly main: HTMLElement,
    private readonly activity: Activity,
    private readonly words: PlayWords,
    private readonly shelf: Shelf,
  ) {
    this.handIn = button(words.text('playHandIn'), () => this.turn?.handIn());
    const heading = el('h1', { dir: 'auto', class: activity.title ? null : 'unseen' }, document.title);
    const result = el('div', { class: 'hand-in' }, this.status, this.handIn);
    this.header = el('header', {}, el('div', { class: 'heading' }, heading, this.notYou), result);
  }

  /** Shows the first screen. */
  open(): void {
    fill(this.main, this.header);
    addEventListener('pagehide', () => void this.turn?.catchUp());
    const last = this.shelf.player;
    const given = readSetting(IDENTITY_SETTINGS.player, this.activity.attributes.player) ?? '';
    // On load, a frame leaves the focus with the page around it.
    const focus = parent === window;
    if (last && (last !== given || this.shelf.progressOf(last))) {
      const card = stillCard(
        this.words,
        last,
        () => void this.play(last, true),
        () => this.askName('', true),
      );
      this.show(card, null);
    } else if (this.activity.askName) this.askName(given, focus);
    else void this.play(given, false);
  }

  private askName(suggestion: string, focus: boolean): void {
    const card = nameCard(this.words, suggestion, name => void this.play(name, true));
    this.show(card, null);
    if (focus) card.querySelector('input')?.focus();
  }

  private async play(player: string, focus: boolean): Promise<void> {
    const turn = new Turn(this.activity, player, this.shelf, () => this.update());
    turn.game.addEventListener('math-again', event => this.guardResult(turn, event));
    this.shelf.player = player;
    this.show(turn.game, turn);
    this.notResumed = !(await turn.resume());
    this.update();
    if (focus) requestAnimationFrame(() => focusGame(turn.game));
  }

  private guardResult(turn: Turn, event: Event): void {
    if (!this.activity.askName || turn.progress?.handedIn) return;
    event.preventDefault();
    warnUnsaved(
      this.words,
      () => turn.handIn(),
      () => void turn.game.start(),
    );
  }

  private show(content: HTMLElement, turn: Turn | null): void {
    this.header.nextElementSibling?.remove();
    this.main.append(content);
    this.turn = turn;
    this.notResumed = false;
    this.update();
  }

  private update(): void {
    const { progress, player: name = '' } = this.turn ?? {};
    const playing = Boolean(progress?.drill) || progress?.session.outcome === 'playing';
    const due = this.activity.askName && Boolean(progress) && !playing;
    this.notYou.hidden = !name || playing;
    this.notYou.textContent = this.words.text('playNotYou', { name });
    this.handIn.hidden = !due;
    this.handIn.className = progress?.handedIn ? '' : 'main';
    this.header.classList.toggle('unsaved', due && !progress?.handedIn);
    const status = this.statusText(due);
    if (status !== this.status.textContent) this.status.textContent = status;
  }

  private statusText(due: boolean): string {
    const { text, dir } = this.words;
    const progress = this.turn?.progress;
    if (!progress) return this.notResumed ? text('playNotResumed') : '';
    if (!due) return '';
    if (!progress.handedIn) return text('playHandInHint');
    const file = resultsFileName([progress.session]);
    return text('playSaved', { file: dir === 'rtl' ? `\u2066${file}\u2069` : file });
  }
}

// The card that had the focus is gone, so the keyboard carries on inside the game.
function focusGame({ shadowRoot }: HTMLElement): void {
  const targets = ['answer', 'start', 'frame'].map(part => shadowRoot?.querySelector<HTMLElement>(`[part~="${part}"]`));
  targets.find(Boolean)?.focus();
}
