import { h, type VNode } from '@stencil/core';
import type { View } from '../frame/view';
import css from './count-up.css';

/**
 * A text that counts up to a total. The final text is in the page all along, for screen readers, and the count is drawn
 * over it. It follows a CSS animation, so it obeys `--math-motion` and reduced motion.
 */
export function countUp(view: View, total: number, textAt: (count: number) => string): VNode {
  view.styles.add(css);
  const follow = ({ currentTarget }: Event): void => {
    const box = currentTarget as HTMLElement;
    const [animation] = box.getAnimations();
    const step = (): void => {
      const progress = animation?.playState === 'running' && animation.effect?.getComputedTiming().progress;
      const isCounting = typeof progress === 'number';
      box.classList.toggle('counting', isCounting);
      box.lastElementChild?.setAttribute('data-text', isCounting ? textAt(Math.round(total * progress)) : '');
      if (isCounting) requestAnimationFrame(step);
    };
    step();
  };
  return (
    <span class="count-up" onAnimationStart={follow}>
      <span>{textAt(total)}</span>
      <i aria-hidden="true" />
    </span>
  );
}
