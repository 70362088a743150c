import type { enAnalysis } from '../../locales/english/analysis';
import type { View } from '../../ui/frame/view';

/** The key of a text that only the analysis has. */
export type AnalysisKey = keyof typeof enAnalysis;

/** A view that has those texts. */
export type AnalysisView = View<AnalysisKey>;
