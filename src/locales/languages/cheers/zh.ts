import type { CheerTexts } from '../../strings';

/** Chinese. Model-written, and awaiting review by a native speaker. */
export const cheers: CheerTexts = {
  mute: '静音',
  run: '连对 {n} 题！',
  allRight: '全部答对！',
  betterScore: '比上次更好！',
  betterPace: '比上次更快！',
  putRight: '改对的错题：{n}',
  longestRun: '最多连对 {n} 题',
  showDetails: '详情',
};
