import { questionsInside, rulesToAsk, type QuizQuestion } from '../../browser/quiz-questions';
import { QUESTION_SELECTOR } from '../../browser/question-tags';
import type { Result } from '../../engine/core/result';
import type { QuizState } from '../../engine/games/quiz/moves';
import type { Sum } from '../../engine/questions/facts';
import { questionId, type Question } from '../../engine/questions/question';
import { answerText } from '../../engine/questions/question-text';
import { isWorded } from '../../engine/questions/worded';
import type { View } from '../../ui/frame/view';

/** The slot in which a quiz shows the open question. */
export const QUESTION_SLOT = 'question';

/** The `<math-question>` elements inside a quiz: the rules that ask them, and which of them is on show. */
export class OwnList {
  /** The questions as last read. They are read again for each game, and whenever the page changes them. */
  private cached?: QuizQuestion[];
  private shown?: HTMLElement;
  private undo: (() => void)[] = [];

  constructor(private readonly view: View) {
    const observer = new MutationObserver(() => {
      this.cached = undefined;
      view.update();
    });
    const attributeFilter = ['ask', 'answer', 'unit'];
    observer.observe(view.element.host, { childList: true, characterData: true, subtree: true, attributeFilter });
  }

  /** The rules that replace the quiz's own. Its `questions` may only shorten the list. */
  rules(): object | undefined {
    const { host, questions } = this.view.element as { host: HTMLElement; questions?: unknown };
    this.cached = questionsInside(host);
    const rules = this.cached.length > 0 && rulesToAsk(this.cached);
    return rules && rules.ok ? { ...rules.value, questions } : undefined;
  }

  /** Fails with the first question that is bad. */
  check(): Result<unknown> {
    return rulesToAsk(this.questions);
  }

  /**
   * The element that asks a question. Two may ask the same, so the one at `index` is tried first. A page translator or
   * a typesetter of formulas changes an element's words in mid-game, so at its own place only its answer must match.
   */
  find(question: Question<Sum>, index: number): QuizQuestion | undefined {
    const keyOf = (asked: Question<Sum>): string => (isWorded(asked.fact) ? answerText(asked) : questionId(asked));
    const matches = (page: QuizQuestion | undefined, key: typeof keyOf): boolean =>
      !!page?.question.ok && key(page.question.value) === key(question);
    const placed = this.questions[index];
    const exact = [placed, ...this.questions].find(page => matches(page, questionId));
    return exact ?? (matches(placed, keyOf) ? placed : undefined);
  }

  /** The element that asks a game's open question, or the one whose lesson is on show. */
  open({ session, lesson, planned }: QuizState, question: Question<Sum>): QuizQuestion | undefined {
    const drilled = (): number => planned.map(questionId).indexOf(questionId(question));
    return this.find(question, session.practiceOf ? drilled() : session.position.index - (lesson ? 1 : 0));
  }

  /** Puts a question into the slot. Only a child of the quiz can go there, so any other question within that child is hidden. */
  show(question?: HTMLElement): void {
    if (question === this.shown) return;
    for (const undo of this.undo.splice(0)) undo();
    this.shown = question;
    const { host } = this.view.element;
    for (let branch = question; branch?.parentElement; branch = branch.parentElement) {
      if (branch.parentElement === host) return this.set(branch, 'slot', QUESTION_SLOT);
      for (const other of branch.parentElement.children) {
        const asks = other.matches(QUESTION_SELECTOR) || other.querySelector(QUESTION_SELECTOR);
        if (other !== branch && asks) this.set(other, 'hidden', '');
      }
    }
  }

  get questions(): QuizQuestion[] {
    return (this.cached ??= questionsInside(this.view.element.host));
  }

  private set(element: Element, attribute: string, value: string): void {
    element.setAttribute(attribute, value);
    this.undo.push(() => element.removeAttribute(attribute));
  }
}
