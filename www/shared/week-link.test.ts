import { describe, expect, it } from 'vitest';
import { range } from '../../src/engine/core/numbers';
import { randomAt } from '../../src/engine/core/random';
import { ANIMALS } from '../../src/storage/progress/animals';
import { readWeekLink, WEEK_LINK_LIMIT, weekLink } from './week-link';

const SITE = 'https://www.st-example-primary.school.example/maths/games/class.html';
const TOPICS = ['times-2', 'times-7', 'divide-8', 'year-3', 'year-4', 'year-5'];

function weekOf(nameOf = () => undefined) {
  const pupils = range(1, 35).map(number => {
    const random = randomAt('week', number);
    const taskOf = slot => ({
      workId: `a1b2c3d${slot}`,
      activity: { game: 'math-quiz', topics: TOPICS[(number + slot) % 6], operations: '+,-', teach: 'true' },
    });
    const firstName = nameOf(randomAt('name', number));
    return {
      id: random(36 ** 5, 36 ** 6 - 1).toString(36),
      number,
      animal: ANIMALS[random(0, 15)],
      ...(firstName && { firstName }),
      support: { timeFactor: [1, 1.5, 2, 'off'][random(0, 3)], pictures: !random(0, 1), speak: !random(0, 1) },
      tasks: [...range(0, 3).map(taskOf), { workId: 'a1b2c3dd', activity: null }],
    };
  });
  return { lang: 'ar', pupils };
}

const arabicName = random => String.fromCharCode(...range(1, 8).map(() => random(0x627, 0x63a)));
const addressOf = link => link.slice(link.indexOf('?'));

describe('a week’s link', () => {
  const [plain, named] = [weekOf(), weekOf(arabicName)];

  it('holds 35 pupils, six groups and five tasks within the limit, with names too', () => {
    for (const week of [plain, named]) {
      const link = weekLink(week, SITE);
      expect(link.length).toBeLessThan(WEEK_LINK_LIMIT);
      expect(readWeekLink(addressOf(link))).toEqual({ week });
    }
  });

  it('is the same before the # with and without names', () => {
    expect(weekLink(named, SITE).split('#')[0]).toBe(weekLink(plain, SITE));
  });

  it('is refused wherever it is cut, unless just the names are gone', () => {
    const address = addressOf(weekLink(named, SITE));
    const opened = range(0, address.length - 1).filter(length => 'week' in readWeekLink(address.slice(0, length)));
    expect(opened).toEqual([address.indexOf('#'), address.indexOf('#') + 1]);
  });

  it.each(['.', ').', '&utm_source=classroom', '&authuser=1'])('opens with %s after it', ending => {
    for (const week of [plain, named]) expect(readWeekLink(addressOf(weekLink(week, SITE)) + ending)).toEqual({ week });
  });

  it('refuses the names of another class', () => {
    const names = weekLink({ ...named, pupils: named.pupils.slice(1) }, SITE).split('#')[1];
    expect(readWeekLink(`${addressOf(weekLink(plain, SITE))}#${names}`)).toEqual({
      fault: { code: 'cut' },
      lang: 'ar',
    });
  });
});
