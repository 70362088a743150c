import type { FactMapTexts } from '../../strings';

/** Chinese. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: '专项练习',
  dailyKnown: '已学会',
  dailyLearning: '还在学',
  mapAges: '{from}–{to} 岁',
  mapRight: '目前答对',
  mapEmpty: '还没有可显示的内容。',
  mapTitle: '我学会了什么',
  mapOthers: '其他算式',
  mapUnreadable: '无法读取“{setting}”。',
};
