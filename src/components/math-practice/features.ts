import { Feature } from '../../browser/feature';
import { EQUATIONS } from '../../ui/equation/feature';
import { EXPLANATIONS } from '../../ui/lesson/feature';

/** A child's own screens, with the path and the messages for a page's author. It loads behind the names. */
export const CHILD = new Feature(() => import('./child'));

/** The screens for grown-ups. */
export const GROWN_UPS = new Feature(() => import('./grown-ups'));

// It draws equations too. Naming both features here also makes every other feature share them, and not copy them.
CHILD.whenLoaded(module => {
  EQUATIONS.module ??= module;
  void EXPLANATIONS.load();
});

/** Waits for a feature that a view is loading. */
export function loaded<Module>(feature: Feature<Module>): Promise<Module> {
  return new Promise(resolve => feature.whenLoaded(resolve));
}
