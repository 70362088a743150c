// Keeps a quiz as long as the teacher's list, and the same on screen as on paper.
import type { Params } from '../../src/browser/query';
import { draftSettings } from './draft-settings';
import type { Draft } from './draft-shape';
import { isOn } from './flags';

/** The seed that the builder gives a shuffled list, so that its link and its worksheet agree. */
const LIST_SEED = 'my-list';

const entriesIn = (text: string): string[] => text.match(/[^\s,;][^\n,;]*/g) ?? [];

/** Whether the teacher has used a setting's control, since the activity was opened or picked. */
const isChosen = ({ replaced = {} }: Draft, name: string): boolean => name in replaced;

/** Whether the box has been filled, or all that it held has been replaced. Changing its only entry is an edit. */
function isNewList(before: string, after: string): boolean {
  const [old, entries] = [before, after].map(entriesIn);
  return (old.length !== 1 || entries.length > 1) && !entries.some(entry => old.includes(entry));
}

/** Whether a draft asks a list in the teacher's order. */
export function isListed({ params, list }: Draft): boolean {
  return params.order?.trim().toLowerCase() === 'listed' && list.text.trim() !== '';
}

/** How many different questions a draft's list has. While it cannot be read, how many it had. */
export function lengthOf({ list, listLength }: Pick<Draft, 'list' | 'listLength'>): number | undefined {
  return list.stored ? new Set(list.stored.split(',')).size : listLength;
}

function orderAfter(draft: Draft, before: Draft): Params {
  const { params, list } = draft;
  if (isChosen(draft, 'order')) return {};
  if (!list.text.trim()) return isListed(before) ? { order: '' } : {};
  const oldText = 'order' in draftSettings(before.game) || 'order' in before.params ? before.list.text : '';
  if (!isNewList(oldText, list.text) || isOn(params, 'adaptive')) return {};
  return { order: 'listed', ...(!isChosen(draft, 'questions') && { questions: '' }) };
}

function lengthAfter(draft: Draft, before: Draft): Params {
  const { questions } = draft.params;
  if (questions !== before.params.questions) return {};
  const wasWhole = questions ? questions === `${lengthOf(before)}` : isListed(before) || isChosen(draft, 'order');
  const isOpen = isListed(draft) || !draft.list.text.trim();
  return wasWhole ? { questions: isOpen ? '' : `${lengthOf(draft) ?? ''}` } : {};
}

function seedAfter(draft: Draft, before: Draft): Params {
  const { params, list } = draft;
  const needsSeed = list.text.trim() !== '' && !isListed(draft) && !isOn(params, 'adaptive');
  if (!needsSeed) return params.seed === LIST_SEED && before.params.seed === LIST_SEED ? { seed: '' } : {};
  const isNewlyShuffled = isChosen(draft, 'order') && (isListed(before) || !before.list.text.trim());
  return isNewlyShuffled && !params.seed?.trim() ? { seed: LIST_SEED } : {};
}

/**
 * A changed draft, with the choices that follow from its list. A new list is asked in its own order and to its end. Once
 * it is shuffled, it gets a seed and a number of questions that follows its edits. What the teacher has set stands.
 */
export function withListOrder(changed: Draft, before: Draft): Draft {
  const draft = { ...changed, listLength: lengthOf(before) };
  if (!('order' in draftSettings(draft.game))) return draft;
  return [orderAfter, lengthAfter, seedAfter].reduce<Draft>(
    (next, valuesAfter) => ({ ...next, params: { ...next.params, ...valuesAfter(next, before) } }),
    draft,
  );
}
