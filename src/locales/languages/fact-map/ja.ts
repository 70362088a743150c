import type { FactMapTexts } from '../../strings';

/** Japanese. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'えらんで れんしゅう',
  dailyKnown: 'おぼえた',
  dailyLearning: 'れんしゅうちゅう',
  mapAges: '{from}〜{to}さい',
  mapRight: 'いまのところ せいかい',
  mapEmpty: 'まだ なにも ないよ。',
  mapTitle: 'おぼえた けいさん',
  mapOthers: 'そのほかの けいさん',
  mapUnreadable: '「{setting}」を読み取れません。',
};
