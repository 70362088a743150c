// Chinese. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts, PracticePageTexts, WeekPageTexts } from '../strings';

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

export const practicePage: PracticePageTexts = {
  dailyOffline: '这个页面不联网也能使用。可以从浏览器菜单把它添加到主屏幕。',
  dailyOnline: '这个页面目前还需要联网。',
  dailyLanguage: '语言',
  dailyLink: '指定练习内容的链接',
  dailyLinkLocal: '这个链接只能在这台设备上使用。',
  dailyCopy: '复制链接',
  dailyCopied: '已复制。',
  dailyWholeYear: '全选',
};

export const weekPage: WeekPageTexts = {
  weekWho: '你是谁？',
  weekNotYou: '不是你？',
  weekDone: '已完成',
  weekEmpty: '本周你没有任务。',
};
