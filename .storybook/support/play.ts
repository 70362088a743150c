import { expect, userEvent, waitFor } from 'storybook/test';
import {
  answerTo,
  applySteps,
  ELEMENT_SETTINGS,
  mysteryGame,
  quizGame,
  raceGame,
  readTypedNumber,
  solve,
  workingPair,
} from '../../src/engine';
import { pairFor } from '../../test/support/solve';
import { fillField, isControlInUse, pressKey } from './focus';

/** Waits for a check to pass, however slow the machine is. A failure is reported without a dump of the page. */
export const eventually = <T>(check: () => T | Promise<T>, timeout = 15_000) =>
  waitFor(check, { timeout, onTimeout: error => error });

function partsIn(root: ShadowRoot, names: string): HTMLElement[] {
  const selector = names.replace(/\s*(\S+)/g, '[part~="$1"]');
  const inner = root.querySelector('session-analysis')?.shadowRoot;
  return [...root.querySelectorAll<HTMLElement>(selector), ...(inner ? partsIn(inner, names) : [])];
}

/** A question may stand inside a sentence or a form. */
export const FIRST_ELEMENT = '.page > :not(p, form), .page math-question';

/** Plays a story's first element, or the one that `selector` names, in any language. `patience` is how long it waits for a part. */
export async function player(canvasElement: HTMLElement, selector = FIRST_ELEMENT, patience?: number) {
  const host = canvasElement.querySelector(selector);
  const all = (names: string) => partsIn(host.shadowRoot, names);
  // Each wait is a line in the Interactions panel, so a part that is there already needs none.
  async function find(names: string) {
    if (all(names).length === 0)
      await eventually(() => {
        if (host.isConnected && all(names).length === 0) throw new Error(`No part "${names}" is on show.`);
      }, patience);
    if (!host.isConnected) throw new Error('The element has been replaced.');
    return all(names)[0];
  }
  const read = async (names: string) => (await find(names)).textContent;
  const texts = (names: string) => all(names).map(part => part.textContent);

  /** Presses a part, or the one of several that shows this number. */
  async function press(names: string, number?: number) {
    const first = await find(names);
    await userEvent.click(
      number === undefined ? first : all(names).find(part => readTypedNumber(part.textContent) === number),
    );
  }

  /** The answer to the open problem of a race or a quiz. */
  async function rightAnswer() {
    const session = await host.getSession();
    if (session.game === 'math-quiz') return answerTo(quizGame.restore(session, 0).question);
    return solve(raceGame.restore(session, 0).drawn.problem);
  }

  async function enter(typed: string | number) {
    const field = (await find('answer')) as HTMLInputElement;
    if (isControlInUse()) {
      fillField(field, String(typed));
      return pressKey(field, 'Enter');
    }
    // user-event keeps its own copy of a field's text, and does not see a field in a shadow root being emptied.
    await userEvent.type(field, `${typed}{Enter}`, { initialSelectionStart: 0, initialSelectionEnd: 99 });
  }

  await find('frame');
  return {
    host,
    all,
    find,
    read,
    texts,
    press,
    enter,
    rightAnswer,

    /** The element's settings, for a record that should follow the controls. */
    settings: Object.fromEntries(
      Object.keys(ELEMENT_SETTINGS[host.localName]).flatMap(key => (host[key] === undefined ? [] : [[key, host[key]]])),
    ),

    /** Presses the part at a place among those of its name. -1 is the last. */
    async pressAt(names: string, place: number) {
      await find(names);
      await userEvent.click(all(names).at(place));
    },

    /** Asserts that a part comes to hold this text. */
    sees: (names: string, text: string | RegExp) =>
      eventually(() => host.isConnected && expect(all(names)[0]).toHaveTextContent(text)),

    /** Asserts that nothing needs scrolling sideways. */
    async fitsWidth() {
      const frame = await find('frame');
      await expect(frame.scrollWidth).toBeLessThanOrEqual(frame.clientWidth);
      await expect(host.getBoundingClientRect().right).toBeLessThanOrEqual(innerWidth);
    },

    /** Answers the open puzzle of `<math-game>`, and gives its Puzzle Number. */
    async answerPuzzle(right = true) {
      const asked = readTypedNumber(await read('whole'));
      const { settings } = await host.getSession();
      for (const number of right ? workingPair(settings, asked, 1) : pairFor(asked, false))
        await press('number', number);
      return asked;
    },

    /** Answers the open problem of a race or a quiz, and gives it. */
    async answerProblem(right = true) {
      await find('answer');
      const asked = await read('prompt');
      await enter((await rightAnswer()) + (right ? 0 : 1));
      return asked;
    },

    /** From "Think of a number", turns every card. Gives the result that `number` leads to. */
    async followCards(number: number) {
      do await press('next');
      while (all('next').length > 0);
      return applySteps(mysteryGame.restore(await host.getSession(), 0).steps, number);
    },
  };
}
