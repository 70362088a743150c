// Chinese. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts } from '../strings';

export const player: PlayerTexts = {
  playStill: '你还是{name}吗？',
  playBadLink: '这个链接有错，请给老师看看。',
  playNotResumed: '上次的游戏打不开。',
  playTooOld: '这个浏览器太旧，不能玩这些游戏。请更新浏览器，或换一台设备。',
  playNotLoaded: '{file} 没有加载成功。请检查网络，我们正在重试。',
  playCarryOn: '继续上一局吗？',
  playResume: '继续',
  playAfresh: '重新开始',
  playRewound: '你最后的答案没能保存。',
  playCaughtUp: '你在另一个标签页里继续玩过。这是你最新的记录。',
};
