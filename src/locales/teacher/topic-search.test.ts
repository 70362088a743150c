import { afterEach, expect, test, vi } from 'vitest';
import { ALL_TOPICS } from '../../engine/topics/topics';

/** The search of a page that is in a language. The topics' names come from the pupils' texts. */
async function searchIn(lang: string): Promise<typeof import('./topic-search') & typeof import('./topics')> {
  vi.resetModules();
  vi.stubGlobal('mathGameLocales', { [lang]: (await import(`../languages/topics/${lang}.ts`)).topics });
  (await import('./language')).setTeacherLanguage(lang);
  return { ...(await import('./topic-search')), ...(await import('./topics')) };
}

// Later files share this one's modules, and need them in English.
afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

test.each(['ar', 'de', 'es', 'fr', 'hi', 'it', 'ja', 'pl', 'pt', 'uk', 'zh'])(
  'every topic is found by its name in %s',
  async lang => {
    const { findTopics, topicLabel } = await searchIn(lang);
    expect(topicLabel('negatives')).not.toBe('Negative numbers');
    for (const id of ['year-2', ...ALL_TOPICS.map(topic => topic.id)])
      expect(findTopics(topicLabel(id)), topicLabel(id)).toContain(id);
  },
);

test.each([
  ['fr', 'NOMBRES NEGATIFS', 'negatives'],
  ['pl', 'ulamek liczby', 'fractions-of'],
  ['de', 'teile', 'fractions-of'],
  ['ar', 'الكُسور', 'fractions-of'],
  ['ar', 'جمع ثلاثه اعداد', 'add-three'],
  ['zh', '连加', 'add-three'],
  ['ja', '３つのかずのたしざん', 'add-three'],
  ['hi', 'भिन्न', 'fractions-of'],
])('in %s, “%s” finds %s', async (lang, search, id) => {
  const found = (await searchIn(lang)).findTopics(search);
  expect(found).toContain(id);
  expect(found.length).toBeLessThan(12);
});
