import type { CheerTexts } from '../../strings';

/** Japanese. Model-written, and awaiting review by a native speaker. */
export const cheers: CheerTexts = {
  mute: 'おとを けす',
  run: '{n}もん れんぞく！',
  allRight: 'ぜんぶ せいかい！',
  betterScore: 'まえより よく できた！',
  betterPace: 'まえより はやく できた！',
  putRight: 'なおせた まちがい：{n}',
  longestRun: 'さいこう {n}もん れんぞく',
  showDetails: 'くわしく',
};
