import type { enAnalysis } from '../../locales/english/analysis';
import type { enLabels } from '../../locales/english/labels';
import type { View } from '../../ui/frame/view';

/** The key of a text that only the analysis has. */
export type AnalysisKey = keyof typeof enAnalysis | keyof typeof enLabels;

/** A view that has those texts. */
export type AnalysisView = View<AnalysisKey>;
