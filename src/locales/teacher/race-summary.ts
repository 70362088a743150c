// What the builder says about a race as a whole.
import { msg, str } from '@lit/localize';
import { clamp } from '../../engine/core/numbers';
import { raceGame } from '../../engine/games/race/game';
import { isForOwnBest } from '../../engine/games/race/own-best';
import { factsOfRounds } from '../../engine/games/race/rules';
import type { RaceSettings } from '../../engine/games/race/settings';
import { answerText } from '../../engine/questions/question-text';
import { typedQuestion } from '../../engine/questions/question';
import { workIn } from '../../engine/questions/slow';
import type { FactSet } from '../../engine/questions/fact-set';
import type { Setup } from '../../engine/record/game';
import { ANY_LIST } from '../../engine/settings/any-list';
import { mixOf } from '../../engine/topics/mix';
import { plural } from './language';
import { listedIn, shortText } from './lists';
import { sentences, teacherI18n } from './phrases';
import type { Clash } from './teacher-texts';
import { choiceClashes, describeChoice } from './fact-choices';

/** The seconds that a quick pupil takes to recall a fact. */
const QUICK_SECONDS = 3;

function raceFacts(settings: RaceSettings): readonly FactSet[] {
  return factsOfRounds(settings, ANY_LIST.questionsIn(settings.facts ?? ''));
}

function describeGoal(settings: RaceSettings): string {
  const { target, rounds, roundSeconds: seconds } = settings;
  const values = { target, rounds, seconds };
  if (isForOwnBest(settings))
    return plural(msg('They race their own best for {seconds, plural, one {# second} other {# seconds}}.'), values);
  if (seconds === 'off')
    return plural(msg('They race to {target, plural, one {# point} other {# points}}, with no timer.'), values);
  return rounds > 1
    ? plural(
        msg(
          'They race to {target, plural, one {# point} other {# points}} in up to {rounds, plural, one {# round} other {# rounds}} of {seconds, plural, one {# second} other {# seconds}}.',
        ),
        values,
      )
    : plural(
        msg(
          'They race to {target, plural, one {# point} other {# points}} in {seconds, plural, one {# second} other {# seconds}}.',
        ),
        values,
      );
}

/** What pupils do in a race. */
export function describeRace(settings: RaceSettings): string {
  const what = describeChoice(settings, raceFacts(settings));
  return sentences(
    msg(str`Pupils practise ${what}.`, {
      desc: 'A list of noun phrases or sums that cannot be inflected. Put it after a colon if need be.',
    }),
    describeGoal(settings),
  );
}

/** The problems that a race opens with. */
export function firstProblems(setup: Setup<RaceSettings>, most: number): string[] {
  const problems: string[] = [];
  const started = raceGame.start(setup, 0);
  const now = started.until;
  let state = raceGame.move(started, { type: 'tick' }, now);
  while (problems.length < most && state.phase === 'question') {
    const question = typedQuestion(state.drawn.problem);
    problems.push(shortText(question));
    state = raceGame.move(state, { type: 'answer', given: answerText(question) }, now);
  }
  return problems;
}

/** The seconds that a quick pupil takes for an answer. The sums of a list or a topic may have several steps. */
function quickSeconds(settings: RaceSettings): number {
  const lines = mixOf(settings)?.samples() ?? listedIn(settings.facts);
  const work = lines.reduce((sum, line) => sum + workIn(line), 0) / lines.length;
  return Math.round(QUICK_SECONDS * (work || 1));
}

/** A target that few reach in one round, so that there is always a best to beat: twice a quick pupil's points. */
export function stretchTarget(settings: RaceSettings): number {
  const points = (2 * Number(settings.roundSeconds)) / quickSeconds(settings);
  return clamp(5 * Math.round(points / 5), 5, 1000);
}

/** How a race is marked. */
export function explainRaceMark(settings: RaceSettings): string {
  const { target } = settings;
  const rule = msg(
    str`The mark is points out of ${target}, times the share of answers that were right, so guessing does not pay.`,
  );
  if (!isForOwnBest(settings)) {
    const example = msg('Reaching {target} in {count, plural, one {# answer} other {# answers}} gives {mark}.', {
      desc: '{target} is a number of points, and {mark} a percentage.',
    });
    return sentences(rule, plural(example, { target, count: target * 2, mark: teacherI18n.percent(0.5) }));
  }
  const quick = teacherI18n.percent(Math.min(1, Number(settings.roundSeconds) / quickSeconds(settings) / target));
  return sentences(
    rule,
    msg(str`A quick pupil gets about ${quick}, so compare each pupil’s mark with their own earlier ones.`),
  );
}

function timeClash(settings: RaceSettings): Clash | false {
  const { target, rounds, roundSeconds } = settings;
  if (roundSeconds === 'off') {
    const text = msg('With no timer there is only one round, so the number of rounds changes nothing.');
    const isSet = rounds !== raceGame.settings.rounds.fallback && rounds > 1;
    return isSet && { beside: ['rounds'], text, fixes: { [msg('Clear the rounds')]: { rounds: '' } } };
  }
  const [seconds, secondsEach] = [rounds * roundSeconds, quickSeconds(settings)];
  const reached = Math.max(1, Math.floor(seconds / secondsEach));
  return (
    target > reached &&
    !isForOwnBest(settings) && {
      beside: ['rounds'],
      text: plural(
        msg(
          '{seconds, plural, one {# second} other {# seconds}} is too short for {target, plural, one {# point} other {# points}}. A pupil who is always right, at {secondsEach, plural, one {# second} other {# seconds}} an answer, gets {reached, plural, one {# point} other {# points}} and a mark of {mark}.',
        ),
        { seconds, target, secondsEach, reached, mark: teacherI18n.percent(reached / target) },
      ),
      fixes: {
        [plural(msg('{count, plural, one {Make it # point} other {Make it # points}}'), { count: reached })]: {
          target: `${reached}`,
        },
      },
    }
  );
}

/** The rules of a race that work against each other. */
export function raceClashes(settings: RaceSettings): (Clash | false)[] {
  return [timeClash(settings), ...choiceClashes(settings, raceFacts(settings))];
}
