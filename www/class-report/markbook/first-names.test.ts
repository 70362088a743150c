import { expect, test } from 'vitest';
import { firstNamesOf } from './names';

test.each([
  ['Sam', 'Sam'],
  ['Sam Lee (2)', 'Sam'],
  ['Lee, Sam', 'Sam'],
  ['Lee, Sam Thomas (2)', 'Sam'],
  ['Kit Reyes, Jr', 'Kit'],
  ['AJ Smith', 'AJ'],
  ['Franziska Müller', 'Franziska'],
  ['DUPONT Marie', 'Marie'],
  ['Marie DUPONT', 'Marie'],
  ['de LA TOUR Éloïse', 'Éloïse'],
  ['N’DIAYE Jean-Luc', 'Jean-Luc'],
  ['Marie-Claire Dupont', 'Marie-Claire'],
  ['Kowalska Zofia', 'Zofia'],
  ['Zofia Kowalska', 'Zofia'],
  ['Мельник Тарас Іванович', 'Тарас'],
  ['Nguyễn Văn An', 'An'],
  ['عبد الله محمد الحسن', 'عبد الله'],
  ['نور الدين خالد', 'نور الدين'],
  ['محمد عبد الله', 'محمد'],
  ['أحمد عبد الرحمن', 'أحمد'],
  ['الحسن، عبد الله', 'عبد الله'],
  ['आरव शर्मा', 'आरव'],
  ['山田 花', '花'],
  ['山田花', '花'],
  ['高橋太郎', '太郎'],
  ['佐々木メイ', 'メイ'],
  ['さくら', 'さくら'],
  ['エマ・スミス', 'エマ'],
  ['王小明 (2)', '小明'],
  ['欧阳娜娜', '娜娜'],
  ['小明', '小明'],
  ['김민준', '민준'],
  ['(2)', '(2)'],
])('the first name in %s is %s', (name, first) => expect(firstNamesOf([name])).toEqual([first]));

test.each([
  ['DUPONT Marie|MARTIN Léo|LI Mei|PETIT ZOÉ', 'Marie|Léo|Mei|ZOÉ'],
  ['Kowalski Jan|Nowak Anna|Wiśniewska Ola', 'Jan|Anna|Ola'],
  ['Шевченко Оля|Мельник Іван', 'Оля|Іван'],
  ['Sam Lee|Sam Lee (2)|Bo Lin|Ada Quill|Cy Ng|DUPONT Marie', 'Sam|Sam|Bo|Ada|Cy|Marie'],
  ['王小明|李华|张木子', '小明|华|木子'],
])('the list %s shows the order of its other names', (names, firsts) =>
  expect(firstNamesOf(names.split('|'))).toEqual(firsts.split('|')),
);
