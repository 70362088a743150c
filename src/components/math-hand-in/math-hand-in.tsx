import { Component, Element, Event, h, Prop, type EventEmitter, type VNode } from '@stencil/core';
import { guardDoublePresses } from '../../browser/double-press';
import type { DownloadDetail, ResultsDetail } from '../../browser/events';
import { Feature } from '../../browser/feature';
import type { Session } from '../../engine/games/names';
import type { Strings } from '../../locales/strings';
import { loadFailure, type Content } from '../../ui/frame/box';
import { box } from '../../ui/frame/scrolling-box';
import { View } from '../../ui/frame/view';
import { backButton, codeView } from './code-view';
import { ENGLISH, type HandInView } from './labels';
import ownCss from './math-hand-in.css';
import { PageInput, type Input } from './page-input';
import { Screen } from './screen';

/** True in `scorm.js`, which shows only the code of its own records. It leaves out the list and the checks of a page's input. */
declare const IS_BRIDGE: boolean;

const LIST = IS_BRIDGE ? null : new Feature(() => import('./list'));

/** Lets a pupil hand results to a teacher: as a QR code, as text to copy or share, or as a file. */
@Component({ tag: 'math-hand-in', shadow: true })
export class MathHandIn {
  private readonly view: HandInView = new View(this, ENGLISH, [ownCss]);
  private readonly input: PageInput | null = IS_BRIDGE ? null : new PageInput(this, this.view);
  private readonly screen: Screen = new Screen(this, this.view);

  @Element() host!: HTMLElement;

  /** The id of a game or a `<math-practice>`. The code holds each game that its current player has ended. */
  @Prop() for?: string;
  /** The records to hand in when `for` is not set: a list, one record, or the JSON text of either. */
  @Prop() sessions?: readonly Session[] | Session | string;
  /** The ids of the records that the teacher has. Any list, even an empty one, adds the list of results and "My teacher has it". */
  @Prop() handedIn?: readonly string[];
  /** The ids of the records in the first code. Default: all, or with `handedIn` all that are over and not handed in. */
  @Prop() selected?: readonly string[];
  /** Buttons that leave the screen: `back`, and `next-pupil` for when a code is handed in. Each only fires its event. */
  @Prop() buttons?: readonly ('back' | 'next-pupil')[];
  /** The box: `500` (a square, in CSS pixels), `640x480`, `auto` or `fill`. Default `500`. */
  @Prop() size?: string | number;
  /** Takes only the records with this seed. */
  @Prop() seed?: string | number;
  /** Takes only the records of this difficulty: `easy`, `medium` or `hard`. */
  @Prop() difficulty?: string;
  /** Texts that replace the language's own, by key. */
  @Prop() strings?: Partial<Strings>;

  /** The pupil pressed "Save file". */
  @Event({ eventName: 'math-download' }) mathDownload!: EventEmitter<DownloadDetail>;
  /** The pupil pressed "My teacher has it". `handedIn` already has the records' ids. */
  @Event({ eventName: 'math-hand-in' }) mathHandIn!: EventEmitter<ResultsDetail>;
  /** The pupil erased a result, which is no longer listed. */
  @Event({ eventName: 'math-erase' }) mathErase!: EventEmitter<ResultsDetail>;
  /** The pupil pressed "Back". */
  @Event({ eventName: 'math-back' }) mathBack!: EventEmitter<null>;
  /** The pupil pressed "Next pupil". */
  @Event({ eventName: 'math-next-pupil' }) mathNextPupil!: EventEmitter<null>;

  connectedCallback(): void {
    const signal = this.view.connect();
    guardDoublePresses(this.host.shadowRoot as ShadowRoot, () => `${this.screen.moves}`, signal);
    this.input?.connect(signal);
  }

  disconnectedCallback(): void {
    this.view.disconnect();
    this.screen.stopTurning();
  }

  componentWillLoad(): void {
    this.screen.autofocus();
  }

  componentWillRender(): void {
    this.view.useTexts('handIn');
  }

  componentDidRender(): void {
    this.screen.rendered();
  }

  private renderResults(hasError: boolean): Content {
    const { view, screen } = this;
    const list = screen.handedIn && LIST && view.use(LIST);
    if (list && screen.records.length > 0) return list.listView(screen);
    const failure = screen.handedIn && !list && loadFailure(view);
    if (screen.code) return [codeView(screen, screen.code), failure];
    const isEmpty = !hasError && !(screen.handedIn && screen.records.length > 0);
    return (
      <div class="empty" key="empty">
        {isEmpty && (
          <p part="empty" tabindex={-1}>
            {view.i18n.text('handInEmpty')}
          </p>
        )}
        {[failure, backButton(screen)]}
      </div>
    );
  }

  render(): VNode {
    const { records, error }: Input = this.input?.read() ?? { records: (this.sessions as Session[]) ?? [] };
    this.screen.sync(records);
    return box(this.view, {}, [error, this.renderResults(!!error)]);
  }
}
