import { SECTIONS } from './labels';
import type { Draft } from './draft';

/** Ready-made activities, by name. */
export const PRESETS: Readonly<Record<string, Draft>> = {
  'Number bonds': { game: 'math-game', params: { questions: '20' } },
  'One times table': { game: 'mathmatic-race', params: { tables: '5', target: '30' } },
  'The classic race': { game: 'mathmatic-race', params: {} },
};

/** A preset's game and rules, on the page that the teacher has already set up. */
export function withPreset(draft: Draft, preset: Draft): Draft {
  const page = Object.entries(draft.params).filter(([name]) => SECTIONS.page.includes(name));
  return { game: preset.game, params: { ...Object.fromEntries(page), ...preset.params } };
}
