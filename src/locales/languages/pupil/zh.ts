import type { PupilTexts } from '../../strings';

/** Chinese. Model-written, and awaiting review by a native speaker. */
export const pupil: PupilTexts = {
  playAskName: '你叫什么名字？',
  playNotYou: '不是{name}？',
  playHandIn: '交作业',
  playIsYours: '{name}在这里玩过。是你吗？',
  playAddInitial: '请加上你的姓或学号。',
  playResults: '我的成绩',
  playNextPupil: '下一位同学',
  playNotKept: '这台设备无法保存你的记录。请不要关闭或刷新页面。',
  playNotOpened: '保存的记录打不开。',
  playCleared: '浏览器清除了保存的记录。只剩下已打开的部分，请把它保存成文件。',
  playSaveFile: '保存文件',
};
