import { Component, Element, Event, Prop, type EventEmitter, type VNode } from '@stencil/core';
import type { AnswerDetail } from '../../browser/events';
import type { Strings } from '../../locales/strings';
import { QuestionController } from './controller';
import { questionView } from './question-view';

/**
 * One question of your own. Alone, it sits in the flow of a page. Inside `<math-quiz>`, it is one of that quiz's questions.
 *
 * @slot - The question in your own words and pictures.
 * @slot explanation - What is shown after a miss.
 */
@Component({ tag: 'math-question', shadow: true })
export class MathQuestion {
  static readonly formAssociated: boolean = true;

  private readonly controller: QuestionController = new QuestionController(this);

  @Element() host!: HTMLElement;

  /** A sum to ask, such as `4 × 6`, `3/4 of 24` or `3 + ? = 10`. It needs no `answer`. */
  @Prop() ask?: string;
  /** The answer to the element's content, such as `24`, `-5`, `0.7`, `3/4`, `1 1/4` or `7 r 1`. */
  @Prop() answer?: string | number;
  /** What the answer counts, such as `eggs` or `cm`. It is shown beside the field, and need not be typed. */
  @Prop() unit?: string;
  /** A name for the record, up to 100 characters. */
  @Prop() player?: string;
  /** Texts that replace the language's own, by key. */
  @Prop() strings?: Partial<Strings>;
  /** The signs for times and divide, such as `· :`. Default: the language's own. */
  @Prop() symbols?: string;
  /** Adds a button that reads the question aloud, if the device has an offline voice for the language. */
  @Prop() speak?: string | boolean;
  /** Makes the question a form control. It posts 100 or 0 under this name, and a result code under the name plus `-code`. */
  @Prop() name?: string;
  /** Keeps the form invalid until the answer is right. */
  @Prop() required?: boolean;
  /** Takes no answer, and leaves the question out of its form. */
  @Prop() disabled?: boolean;

  /** An answer was marked. Each try has the record of a quiz of one question. */
  @Event({ eventName: 'math-answer' }) mathAnswer!: EventEmitter<AnswerDetail>;

  connectedCallback(): void {
    this.controller.connect();
  }

  disconnectedCallback(): void {
    this.controller.view.disconnect();
  }

  componentDidRender(): void {
    this.controller.rendered();
  }

  render(): VNode {
    return questionView(this.controller);
  }
}
