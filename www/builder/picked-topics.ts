import type { Params } from '../../src/browser/query';
import { readSetting } from '../../src/engine/settings/read-settings';
import { FACT_SETTINGS } from '../../src/engine/settings/fact-settings';
import { yearId } from '../../src/engine/topics/topics';
import { yearOf } from '../../src/locales/teacher/topics';

/** The ids in some values' `topics`, unknown ones too. */
export function topicsIn({ topics }: Params): readonly string[] {
  return readSetting(FACT_SETTINGS.topics, topics || null) ?? [];
}

/** Some picked ids and one more. A mix holds every topic of its year, so it and they replace each other. */
export function withTopic(picked: readonly string[], id: string): string[] {
  const mix = yearId(yearOf(id) as number);
  return [...picked.filter(other => (id === mix ? yearOf(other) !== yearOf(id) : other !== mix)), id];
}
