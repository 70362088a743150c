import { el, fill } from '../shared/dom';

/** Does some work, then shows what came of it, or why it failed. */
export async function report(status: Element, work: () => Promise<string>): Promise<void> {
  fill(status, await work().catch((error: Error) => el('span', { class: 'problem' }, error.message)));
}
