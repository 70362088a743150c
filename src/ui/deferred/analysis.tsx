import { h, type VNode } from '@stencil/core';
import '../../components/session-analysis/session-analysis';
import type { Session } from '../../engine/games/names';
import type { View } from '../frame/view';
import { ANALYSIS_PARTS } from './analysis-parts';
import css from './analysis.css';

/** The analysis of a game's record, with the game's texts and signs. */
export function analysisOf({ element, styles }: View, session: Session): VNode {
  styles.add(css);
  return (
    <session-analysis
      part="analysis"
      exportparts={ANALYSIS_PARTS}
      size="auto"
      sessions={session}
      strings={element.strings}
      symbols={element.symbols as string}
    />
  );
}
