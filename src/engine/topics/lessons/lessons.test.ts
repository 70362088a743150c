import { expect, test } from 'vitest';
import { solvedText } from '../../../../test/support/solved-text';
import { readQuestion, strategyFor } from '../..';
import { equation } from '../../questions/facts';
import { questionAbout } from '../../questions/question';

test.each([
  ['count 5', 'CountEach', []],
  ['count 7', 'FromFive', ['5 + 2 = 7']],
  ['count 14', 'FromTen', ['10 + 4 = 14']],
  ['double 7', 'Twice', ['7 + 7 = 14']],
  ['double 36', 'DoubleParts', ['30 + 30 = 60', '6 + 6 = 12', '60 + 12 = 72']],
  ['double 40', 'InTens', ['4 + 4 = 8', '40 + 40 = 80']],
  ['half of 14', 'Share', ['7 + 7 = 14']],
  ['half of 76', 'HalveParts', ['half of 60 = 30', 'half of 16 = 8', '30 + 8 = 38']],
  ['4+7+6', 'PairToTen', ['4 + 6 = 10', '10 + 7 = 17']],
  ['3+8+8', 'DoubleFirst', ['8 + 8 = 16', '16 + 3 = 19']],
  ['2+9+4', 'BiggestFirst', ['9 + 4 = 13', '13 + 2 = 15']],
  ['300+40+6', 'JoinPlaces', ['300 + 40 = 340', '340 + 6 = 346']],
  ['300+?+6=346', 'SplitPlaces', ['340 + 6 = 346', '300 + 40 = 340']],
  ['8+4=?+5', 'Balance', ['8 + 4 = 12', '12 − 5 = 7']],
  ['5+?=8+4', 'Balance', ['8 + 4 = 12', '12 − 5 = 7']],
  ['250000+50000', 'InThousands', ['250 + 50 = 300']],
  ['-4+6', 'ThroughZero', ['−4 + 4 = 0', '0 + 2 = 2']],
  ['3-8', 'ThroughZero', ['3 − 3 = 0', '0 − 5 = −5']],
  ['-7+3', 'TowardsZero', ['7 − 3 = 4']],
  ['-7-3', 'BelowZero', ['7 + 3 = 10']],
  ['57/8=? r ?', 'LeftOver', ['7 × 8 = 56', '57 − 56 = 1']],
  ['7^2', 'Squared', ['7 × 7 = 49']],
  ['1^3', 'Cubed', ['1 × 1 = 1']],
  ['2+3x4', 'TimesFirst', ['3 × 4 = 12', '2 + 12 = 14']],
  ['5x(9-3)', 'BracketsFirst', ['9 − 3 = 6', '5 × 6 = 30']],
  ['4698 to the nearest 100', 'PastHalfway', ['half of 100 = 50', '4600 + 50 = 4650']],
  ['3.44 to the nearest 0.1', 'BeforeHalfway', ['half of 0.1 = 0.05', '3.4 + 0.05 = 3.45']],
  ['1.15 to the nearest 0.1', 'AtHalfway', ['half of 0.1 = 0.05', '1.1 + 0.05 = 1.15']],
  ['0.3+?=1', 'InTenths', ['3 + 7 = 10']],
  ['0.62+?=1', 'NextTenth', ['0.62 + 0.08 = 0.7', '0.7 + 0.3 = 1', '0.08 + 0.3 = 0.38']],
  ['2.7+1.5', 'InTenths', ['27 + 15 = 42', '42 ÷ 10 = 4.2']],
  ['3.4x10', 'EachTimesTen', ['3 × 10 = 30', '0.4 × 10 = 4']],
  ['34/100', 'EachOverTen', ['34 ÷ 10 = 3.4', '3.4 ÷ 10 = 0.34']],
  ['0.04x6', 'InHundredths', ['4 × 6 = 24', '24 ÷ 100 = 0.24']],
  ['2.3x4', 'OnesThenTenths', ['2 × 4 = 8', '0.3 × 4 = 1.2', '8 + 1.2 = 9.2']],
  ['3/4 of 24', 'ShareAndTake', ['24 ÷ 4 = 6', '6 × 3 = 18']],
  ['1/5+2/5', 'AddTops', ['1 + 2 = 3']],
  ['1/2+1/3', 'SameBottoms', ['1/2 = 3/6', '1/3 = 2/6', '3/6 + 2/6 = 5/6']],
  ['5/6-1/3', 'SameBottoms', ['1/3 = 2/6', '5/6 − 2/6 = 3/6', '3/6 = 1/2']],
  ['3/4=9/?', 'ScaleUp', ['3 × 3 = 9', '4 × 3 = 12']],
  ['6/8=?/4', 'ScaleDown', ['8 ÷ 2 = 4', '6 ÷ 2 = 3']],
  ['25% of 80', 'AsFraction', ['25% = 1/4', '80 ÷ 4 = 20']],
  ['20% of 60', 'TenPercent', ['10% of 60 = 6', '6 × 2 = 12']],
  ['15% of 60', 'TenPercent', ['10% of 60 = 6', '5% of 60 = 3', '6 + 3 = 9']],
  ['3/4=?%', 'PerCent', ['4 × 25 = 100', '3 × 25 = 75', '3/4 = 75/100']],
  ['0.4=?/5', 'InTenths', ['0.4 = 4/10', '4/10 = 2/5']],
])('%s is taught as %s', (text, name, before) => {
  const strategy = strategyFor(readQuestion(text).value);
  expect([strategy.name, strategy.steps.slice(0, -1).map(solvedText)]).toEqual([name, before]);
});

test("a stored question's wrong answer does not reach its picture", () => {
  const pictureWith = answer => strategyFor(questionAbout(equation('half of 14 = ?', answer))).picture;
  expect(pictureWith('99999999')).toEqual(pictureWith('7'));
});
