import { highest, range } from '../core/numbers';
import { chosenQuestions } from '../games/chosen-questions';
import type { QuestionChoice } from '../games/question-choice';
import type { Sum } from '../questions/facts';
import { questionId, type Question } from '../questions/question';
import { levelsIn, panelCount, placeOf } from './cells';
import type { BoardRules } from './settings';
import { cardOf, similarQuestions, type Card } from './similar';

/** One panel's questions. */
interface Panel {
  readonly cards: Card[];
  /** Those, and any that were swapped away. */
  readonly asked: Card[];
  readonly similarTo: (card: Card) => Card[];
}

const idOf = ({ question }: Card): string => questionId(question);

function timesIn(cards: readonly Card[]): (card: Card) => number {
  const counts: Record<string, number> = {};
  for (const { fact } of cards) counts[fact] = (counts[fact] ?? 0) + 1;
  return ({ fact }) => Math.min(counts[fact] ?? 0, 99);
}

/**
 * The questions of a board. The first panel of each level has the quiz's. Any other has a version of them: a similar
 * question with another answer, or a teacher's list from another starting point.
 */
export class BoardQuestions {
  private readonly panels: Panel[] = [];

  /** `swaps` lists the cells whose question was swapped, in order. */
  constructor(rules: BoardRules, seed: string, swaps: readonly number[]) {
    const levels = levelsIn(rules);
    const levelOf = range(0, panelCount(rules) - 1).map(panel => levels[panel % levels.length]);
    const names = levelOf.map(String);
    for (const [place, topics] of levelOf.entries()) {
      const choice: QuestionChoice = { ...rules, topics };
      const first = this.panels[names.indexOf(names[place])] as Panel | undefined;
      if (first) {
        this.addVersion(first, rules.facts ? names.length : 0);
      } else {
        const cards = chosenQuestions(choice, seed).map(cardOf);
        const copies = names.filter(name => name === names[place]).length;
        this.panels.push({ cards, asked: [...cards], similarTo: similarQuestions(choice, seed, copies) });
      }
    }
    for (const cell of swaps) this.swap(cell);
  }

  /** The questions that stand side by side at an index, from the first panel to the last. */
  rowAt(index: number): Question<Sum>[] {
    return this.panels.map(({ cards }) => cards[index].question);
  }

  /** The questions with some ids, including any that were swapped away. */
  withIds(ids: readonly string[]): Question<Sum>[] {
    const asked = this.panels.flatMap(panel => panel.asked);
    return ids.flatMap(id => asked.find(card => idOf(card) === id)?.question ?? []);
  }

  /** Whether a cell has another question like its own. */
  canSwap(cell: number): boolean {
    const { index, panel } = placeOf(cell);
    const { cards, similarTo } = this.panels[panel];
    return similarTo(cards[index]).some(({ fact }) => fact !== cards[index].fact);
  }

  private swap(cell: number): void {
    const { index, panel: place } = placeOf(cell);
    const panel = this.panels[place];
    panel.asked.push((panel.cards[index] = this.mostSimilar(panel, panel.cards[index], index)));
  }

  /** Adds a version of a panel. With a list, `listCopies` panels start evenly spread along it. */
  private addVersion({ cards: models, similarTo }: Panel, listCopies: number): void {
    const panel: Panel = { cards: [], asked: [], similarTo };
    const lines = [...new Map(models.map(card => [idOf(card), card])).values()];
    const ids = lines.map(idOf);
    const offset = listCopies > 0 && lines.length >= listCopies && (this.panels.length * lines.length) / listCopies;
    this.panels.push(panel);
    for (const [index, model] of models.entries()) {
      const card = offset
        ? lines[(ids.indexOf(idOf(model)) + Math.floor(offset)) % lines.length]
        : this.mostSimilar(panel, model, index);
      panel.cards.push(card);
      panel.asked.push(card);
    }
  }

  /** The best question to put in a panel at an index, in place of `model` or beside it. */
  private mostSimilar(panel: Panel, model: Card, index: number): Card {
    const beside = this.panels.flatMap(({ cards }) => cards[index] ?? []);
    const [inPanel, onBoard] = [panel.asked, this.panels.flatMap(({ asked }) => asked)].map(timesIn);
    // Each term outweighs all those after it.
    return highest(
      panel.similarTo(model),
      card =>
        1e8 * Number(card.fact !== model.fact) +
        1e7 * Number(beside.every(({ fact }) => fact !== card.fact)) +
        1e6 * Number(beside.every(({ answer }) => answer !== card.answer)) -
        1e3 * inPanel(card) +
        1e2 * Number(card.form === model.form) -
        onBoard(card),
    );
  }
}
