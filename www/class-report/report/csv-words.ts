// Every word in the CSV files. `libraries/english-csv.js` is a copy of this that no language reaches.
import { msg, str } from '@lit/localize';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import type { ReportedActivity } from './activities';
import { rulesOf, titleOf } from './titles';
import {
  describeEnding,
  describeTime,
  nameOfTopic,
  sayFact,
  sayPlainForm,
  sayQuestion,
  saySkill,
  unmarkedTextsOf,
} from './wording';
import { describeWork, type Description } from './work-names';

/** An activity's title and its rules. */
function namesOf(activity: ReportedActivity): Description {
  const { work, joined = [], groupNames = {}, results, title } = activity;
  if (work) return describeWork(work, joined.map(namesOf), groupNames);
  const [{ best }] = results.values();
  return { ...activity, title: best.practice ? titleOf(best) : title, settings: rulesOf(best) };
}

const nameByNumber = (number: number): string => msg(str`Activity ${number}`, { id: 'csv-activity' });

/** The headings of an activity's columns. The first says which activity it is. */
function activityHeadings(reported: ReportedActivity): string[] {
  const [{ number, seed }, { title, settings }] = [reported, namesOf(reported)];
  const seeded =
    seed !== null &&
    msg(str`seed ${seed}`, { id: 'csv-seed', desc: 'The text that decides which questions are drawn.' });
  const activity = nameByNumber(number);
  const described = `${activity} (${[title, settings, seeded].filter(Boolean).join(' · ')})`;
  return [
    msg(str`${described} mark %`, { desc: 'A CSV heading. Holds “Activity 1 (its title)”.' }),
    msg(str`${activity} score`, { desc: 'A CSV heading: right answers. Holds “Activity 1”.' }),
    msg(str`${activity} maximum`, { desc: 'A CSV heading: the highest possible score. Holds “Activity 1”.' }),
    msg(str`${activity} answered`, { desc: 'A CSV heading: how many answers. Holds “Activity 1”.' }),
    msg(str`${activity} ending`, { desc: 'A CSV heading: how the game ended. Holds “Activity 1”.' }),
    msg(str`${activity} tries`, { desc: 'A CSV heading. Holds “Activity 1”.' }),
    msg(str`${activity} extra time`, { desc: 'A CSV heading. Holds “Activity 1”.' }),
  ];
}

function headingsByPupil(activities: readonly ReportedActivity[]): string[] {
  const dateHeading = (activity: string): string =>
    msg(str`${activity} date`, { desc: 'A CSV heading. Holds “Activity 1”.' });
  return [
    ...[msg('Pupil'), msg('Needs help'), msg('Games'), msg('Score'), msg('Maximum'), msg('Right %')],
    ...[msg('Average mark %'), msg('Practise next')],
    ...activities.flatMap(activityHeadings),
    ...[msg('Last played'), msg('Recent right %'), msg('Trend')],
    ...activities.map(({ number }) => dateHeading(nameByNumber(number))),
    msg('Slow after'),
  ];
}

const HEADINGS_BY_ANSWER = [
  ...[msg('Pupil'), msg('Activity'), msg('Settings'), msg('Seed')],
  msg('Try', { id: 'csv-try', desc: 'A CSV heading: first try, second try and so on.' }),
  msg('Started', { id: 'csv-started', desc: 'A CSV heading: when the game started.' }),
  msg('Extra time'),
  msg('Number', { id: 'csv-number', desc: 'A CSV heading: the question’s place in the game.' }),
  msg('Round', { id: 'csv-round', desc: 'A CSV heading: the round of a race.' }),
  ...[msg('Question'), msg('Fact'), msg('Right answer')],
  msg('Given', { id: 'csv-given', desc: 'A CSV heading: the answer that the pupil gave.' }),
  ...[msg('Score'), msg('Maximum'), msg('Seconds'), msg('Local date'), msg('Title'), msg('Slow after')],
  ...[teacherI18n.text('slow'), msg('Topic')],
];

/** The headings, and the words of the cells. */
export const CSV_WORDS = {
  headingsByPupil,
  headingsByAnswer: HEADINGS_BY_ANSWER,
  yes: msg('yes'),
  no: msg('no'),
  off: msg('off', { id: 'csv-off', desc: 'A CSV cell: no answer counts as slow.' }),
  trends: {
    rising: msg('rising', { desc: 'A pupil’s trend.' }),
    falling: msg('falling', { desc: 'A pupil’s trend.' }),
    steady: msg('steady', { desc: 'A pupil’s trend.' }),
  },
  either: (a: string, b: string): string => teacherI18n.list([a, b], 'disjunction'),
  unclaimed: (name: string): string => msg(str`${name} (whose is this?)`),
  namesOf,
  rulesOf,
  describeEnding,
  describeTime,
  nameOfTopic,
  sayFact,
  sayPlainForm,
  sayQuestion,
  saySkill,
  unmarkedTextsOf,
};

/** Those words, in one language. */
export type CsvWords = typeof CSV_WORDS;

declare module '../../shared/libraries' {
  interface Libraries {
    'english-csv': CsvWords;
  }
}
