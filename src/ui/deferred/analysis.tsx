import { h, type VNode } from '@stencil/core';
import '../../components/session-analysis/session-analysis';
import type { Session } from '../../engine/games/names';
import type { View } from '../frame/view';
import { ANALYSIS_PARTS } from './analysis-parts';

function isTimed({ settings }: Session): boolean {
  const { questionSeconds, roundSeconds } = settings as { questionSeconds?: unknown; roundSeconds?: unknown };
  return typeof (questionSeconds ?? roundSeconds) === 'number';
}

/** The analysis of a game's record, with the game's texts and signs. A child who had no timer is never told "Slow". */
export function analysisOf({ element }: View, session: Session, compact: boolean): VNode {
  return (
    <session-analysis
      part="analysis"
      exportparts={ANALYSIS_PARTS}
      size="auto"
      compact={compact}
      sessions={session}
      slowAfter={isTimed(session) ? undefined : 'off'}
      strings={element.strings}
      symbols={element.symbols as string}
    />
  );
}
