import type { GameName } from '../../src/engine/session';
import { en } from '../../src/locales/en';
import { describeError } from '../../src/locales/errors';
import { wordsFor } from '../../src/locales/words';
import type { Problem } from '../shared/activity';
import { byId, el, fill } from '../shared/dom';
import { control, problemId } from './controls';
import { draftSettings, type Draft } from './draft';
import { GAME_LABELS, labelOf, SECTIONS } from './labels';

/** Draws the choice of game. */
export function drawGames(onGame: (game: GameName) => void): void {
  const cards = Object.entries(GAME_LABELS).map(([game, { name, about, picture }]) =>
    el(
      'label',
      { class: 'chip game' },
      el('input', { type: 'radio', name: 'game', value: game, onchange: () => onGame(game as GameName) }),
      el('span', {}, el('i', { 'aria-hidden': 'true' }, picture), el('b', {}, name), ' ', el('small', {}, about)),
    ),
  );
  fill(byId('games'), ...cards);
}

/** Draws a control for each setting of the draft's game. */
export function drawFields({ game, params }: Draft, onChange: (name: string, text: string) => void): void {
  const settings = draftSettings(game);
  const placed = Object.values(SECTIONS).flat();
  const more = Object.keys(settings).filter(name => !placed.includes(name));
  for (const [section, names] of Object.entries({ ...SECTIONS, more })) {
    const controls = names
      .filter(name => name in settings)
      .map(name =>
        control({
          ...labelOf(game, name),
          name,
          setting: settings[name],
          text: params[name] ?? '',
          onChange: text => onChange(name, text),
        }),
      );
    fill(byId(`${section}-fields`), ...controls);
  }
  for (const radio of byId('games').querySelectorAll('input')) radio.checked = radio.value === game;
  if (more.some(name => params[name])) byId<HTMLDetailsElement>('more').open = true;
}

/** A problem as a sentence that names the setting as the form does. */
export function describeProblem(game: GameName, problem: Problem): string {
  return describeError(wordsFor(en, 'en'), { ...problem, setting: labelOf(game, problem.setting).label });
}

/** Puts each problem under its control, and clears the rest. */
export function showProblems(game: GameName, problems: readonly Problem[]): void {
  for (const name of Object.keys(draftSettings(game))) {
    const problem = problems.find(({ setting }) => setting === name);
    byId(problemId(name)).textContent = problem ? describeProblem(game, problem) : '';
    document.getElementById(name)?.setAttribute('aria-invalid', String(Boolean(problem)));
  }
}
