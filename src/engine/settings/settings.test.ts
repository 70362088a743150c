import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RACE_SETTINGS } from '../games/race/settings';
import { ELEMENT_SETTINGS } from '../reports/element-settings';
import { attributeName, readSetting, readSettings } from './read-settings';
import { rulesIn } from './roles';

const race = ELEMENT_SETTINGS['mathmatic-race'];

test('an empty race has the documented defaults', () => {
  expect(readSettings(rulesIn(RACE_SETTINGS), { difficulty: '', target: ' ', tables: null }).value).toEqual({
    difficulty: 'medium',
    target: 101,
    answers: 'type',
    slowAfter: 6,
    teach: false,
    rounds: 25,
    roundSeconds: 30,
    operations: null,
    tables: null,
    sums: null,
    topics: null,
    facts: null,
    noRepeats: false,
    locked: false,
    adaptive: false,
    remember: false,
    timeFactor: 1,
  });
});

test.each([
  ['size', ['500', ' 500PX ', 500, '500 x 500', '', '５００'], { width: 500, height: 500 }],
  ['size', ['640x480', '640 × 480', '640px X 480px', '640*480'], { width: 640, height: 480 }],
  ['size', ['Auto'], 'auto'],
  ['size', [' FILL'], 'fill'],
  ['difficulty', ['HARD', ' hard\u00a0'], 'hard'],
  ['target', ['1000', '1,000', '1.000', '1 000', '+1000', '1000.0', 1000], 1000],
  ['roundSeconds', ['45', '45s', '45 seconds'], 45],
  ['roundSeconds', ['OFF'], 'off'],
  [
    'tables',
    [
      '2, 5, 7-9',
      '9;8;7;5;2;',
      '2 5 7 – 9',
      '2,5,7—9,8',
      '2、5、7〜9',
      '2 5 7 to 9',
      '2 & 5, and 7 to 9',
      [2, 5, 7, 8, 9],
    ],
    [2, 5, 7, 8, 9],
  ],
  ['sums', ['10-20', '10 − 20', '10..20', '10, 20', [10, 20]], [10, 20]],
  ['sums', ['0-1,000', '0 – 1 000', [0, 1000]], [0, 1000]],
  ['sums', ['10', 10], [10, 10]],
  [
    'operations',
    ['multiply divide', 'Divide,Multiply', '× ÷', 'x /', '*:', '·; ÷', ['divide', 'multiply']],
    ['multiply', 'divide'],
  ],
  ['operations', ['+ −', '+-', 'add, –'], ['add', 'subtract']],
  ['locked', ['', 'true', 'locked', 'YES', true, 1], true],
  ['locked', ['false', ' No ', 'OFF', '0', false, 0, null, undefined], false],
  ['seed', ['Week 3', ' Week 3 '], 'Week 3'],
  ['player', ['Zoë', 'Zoe\u0308'], 'Zoë'],
  ['player', ['🙂'.repeat(100)], '🙂'.repeat(100)],
  ['symbols', ['· :', '·:', '·, :'], ['·', ':']],
])('%s reads %j as one value', (key, spellings, value) => {
  for (const raw of spellings) expect(readSetting(race[key], raw), String(raw)).toEqual(value);
});

test.each([
  ['size', ['big', '50%', '0', '99', '4001', '1x2x3', '200x200x200', '500x', '-500']],
  ['difficulty', ['expert', 'easy hard', {}, () => 'easy']],
  ['target', ['0', '1001', '12abc', '1.5', '1e2', '-3', NaN]],
  ['rounds', ['0', '101']],
  ['roundSeconds', ['4', '3601', 'none']],
  ['tables', ['0', '100', '9-7', '2-', '-2', '1-2-3', 'seven', ',', '1-999999999', '7 '.repeat(1001)]],
  ['sums', ['0-2', '20-10', '0-1001', '1 2 3', '-5', 'ten']],
  ['operations', ['double', 'add modulo', '%', ',']],
  ['seed', ['s'.repeat(201)]],
  ['player', ['p'.repeat(101)]],
  ['symbols', ['·', '· ·', '· : /', '+ -', '1 2']],
])('%s refuses %j by name', (key, values) => {
  for (const raw of values) {
    const error = { code: 'setting', setting: attributeName(key), accepts: race[key].accepts };
    expect(readSettings(race, { [key]: raw }), String(raw)).toEqual({ ok: false, error });
  }
});

test('the trick reads its own operations in the order of the table', () => {
  const { operations } = ELEMENT_SETTINGS['mystery-number'];
  expect(readSetting(operations, 'Subtract From, double; subtract')).toEqual(['subtract', 'double', 'subtract-from']);
  expect(readSetting(operations, '+')).toBeUndefined();
});

test('any value gives a setting or a named error, and a setting reads back as itself', () => {
  const near = fc.string({ unit: fc.constantFrom(...'0123456789 ,;-–x×+.', 'px', 'add', 'off', 'to') });
  const entry = fc.constantFrom(...Object.values(ELEMENT_SETTINGS).flatMap(table => Object.entries(table)));
  const property = fc.property(entry, fc.oneof(near, fc.anything()), ([key, setting], raw) => {
    const result = readSettings({ [key]: setting }, { [key]: raw });
    if (!result.ok) expect(result.error.setting).toBe(attributeName(key));
    else if (key !== 'size') expect(readSetting(setting, result.value[key])).toEqual(result.value[key]);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
