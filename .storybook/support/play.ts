import { expect, userEvent, waitFor } from 'storybook/test';
import { answerTo, followSteps, pairFor } from '../../test/support/solve';

/** Waits for a check to pass, however slow the machine is. A failure is reported without a dump of the page. */
export const eventually = <T>(check: () => T | Promise<T>) =>
  waitFor(check, { timeout: 15_000, onTimeout: error => error });

function partsIn(root: ShadowRoot, names: string): HTMLElement[] {
  const selector = names.replace(/\s*(\S+)/g, '[part~="$1"]');
  const inner = root.querySelector('session-analysis')?.shadowRoot;
  return [...root.querySelectorAll<HTMLElement>(selector), ...(inner ? partsIn(inner, names) : [])];
}

/** Plays a story's first element, or the one that `selector` names, through what is on screen. */
export async function player(canvasElement: HTMLElement, selector = '.page > *') {
  const host = canvasElement.querySelector(selector);
  const all = (names: string) => partsIn(host.shadowRoot, names);
  // Each wait is a line in the Interactions panel, so a part that is there already needs none.
  const find = async (names: string) =>
    all(names)[0] ??
    eventually(() => {
      const [part] = all(names);
      if (!part) throw new Error(`No part "${names}" is on show.`);
      return part;
    });
  const read = async (names: string) => (await find(names)).textContent;
  const texts = (names: string) => all(names).map(part => part.textContent);

  /** Presses a part, or the one of several that has this text. */
  async function press(names: string, text?: string | number) {
    const first = await find(names);
    await userEvent.click(text === undefined ? first : all(names).find(part => part.textContent === String(text)));
  }

  async function enter(typed: string | number) {
    await userEvent.type(await find('answer'), `${typed}{Enter}`);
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

    /** Asserts that a part comes to hold this text. */
    sees: (names: string, text: string | RegExp) => eventually(() => expect(all(names)[0]).toHaveTextContent(text)),

    /** Asserts that nothing needs scrolling sideways. */
    async fitsWidth() {
      const frame = await find('frame');
      await expect(frame.scrollWidth).toBeLessThanOrEqual(frame.clientWidth);
      await expect(host.getBoundingClientRect().right).toBeLessThanOrEqual(innerWidth);
    },

    /** Answers the open puzzle of `<math-game>`, and gives its Puzzle Number. */
    async answerPuzzle(right = true) {
      const asked = Number(await read('whole'));
      for (const number of pairFor(asked, right)) await press('number', number);
      return asked;
    },

    /** Answers the race's open problem, and gives it. */
    async answerProblem(right = true) {
      await find('answer');
      const asked = await read('prompt');
      await enter(answerTo(asked) + (right ? 0 : 1));
      return asked;
    },

    /** From "Think of a number", turns every card. Gives the result that `number` leads to. */
    async followCards(number: number) {
      const steps = [];
      for (await press('next'); all('next').length > 0; await press('next')) steps.push(await read('prompt'));
      return followSteps(steps, number);
    },
  };
}
