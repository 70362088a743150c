import { h, type VNode } from '@stencil/core';
import { enDailyChild } from '../../locales/english/daily-child';
import { animalOf, animalsFor, type Animal } from '../../storage/progress/animals';
import type { Child } from '../../storage/progress/child';
import { withAnimal } from '../../storage/progress/child-changes';
import { button } from '../../ui/frame/box';
import type { App, Page } from './app';
import { badge } from './badge';

/** The child's animal, as the button that changes it. A listed pupil's is on their tile and their card, so it stays. */
export function animalButton(app: App, child: Child): VNode {
  const { text } = app.view.extend(enDailyChild).i18n;
  const animal = animalOf(child);
  if (child.label) return badge(animal);
  const label = text('dailyChangeAnimal', { animal: text(`animal-${animal}`) });
  const attributes = { 'aria-label': label, title: label };
  return button('change-animal', 'change-animal', badge(animal), () => app.show({ name: 'animal' }), attributes);
}

/** The animals that a child can have. One press picks one, and opens their garden. */
export function animalPage(app: App, child: Child): Page {
  const { text } = app.view.extend(enDailyChild).i18n;
  const pick = (animal: Animal): void => {
    app.store.add(child.name, { child: withAnimal(child, animal, Date.now()) });
    app.back();
  };
  const choice = (animal: Animal): VNode => {
    const isOwn = !!child.animal?.[1] && animal === animalOf(child);
    const name = text(`animal-${animal}`);
    const attributes = { 'aria-label': name, title: name, 'aria-current': isOwn && 'true' };
    return (
      <li key={animal}>
        {button(isOwn ? 'animal current' : 'animal', '', badge(animal), () => pick(animal), attributes)}
      </li>
    );
  };
  return {
    title: text('dailyPickAnimal'),
    say: text('dailyPickAnimal'),
    back: text('back'),
    body: <ul class="animals">{animalsFor(child, [...(app.device?.children.values() ?? [])]).map(choice)}</ul>,
  };
}
