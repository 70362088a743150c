// What the builder says about a race as a whole.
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
import { listedIn, shortText } from './lists';
import { counted, teacherI18n } from './phrases';
import type { Clash } from './teacher-texts';
import { choiceClashes, describeChoice } from './fact-choices';

/** The seconds that a quick pupil takes to recall a fact. */
const QUICK_SECONDS = 3;

function raceFacts(settings: RaceSettings): readonly FactSet[] {
  return factsOfRounds(settings, ANY_LIST.questionsIn(settings.facts ?? ''));
}

/** What pupils do in a race. */
export function describeRace(settings: RaceSettings): string {
  const { target, rounds, roundSeconds } = settings;
  const practice = `practise ${describeChoice(settings, raceFacts(settings))}`;
  if (isForOwnBest(settings)) return `${practice}, racing their own best for ${roundSeconds} seconds`;
  const timed = `in ${rounds > 1 ? `up to ${rounds} rounds of ` : ''}${roundSeconds} seconds`;
  const time = roundSeconds === 'off' ? 'with no timer' : timed;
  return `${practice}, racing to ${counted(target, 'point')} ${time}`;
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
  const rule = `The mark is points out of ${target}, times the share of answers that were right, so guessing does not pay`;
  if (!isForOwnBest(settings)) return `${rule}: reaching ${target} in ${target * 2} answers gives 50%.`;
  const quick = Math.min(1, Number(settings.roundSeconds) / quickSeconds(settings) / target);
  return `${rule}. A quick pupil gets about ${teacherI18n.percent(quick)}, so compare each pupil’s mark with their own earlier ones.`;
}

function timeClash(settings: RaceSettings): Clash | false {
  const { target, rounds, roundSeconds } = settings;
  if (roundSeconds === 'off') {
    const text = 'With no timer there is only one round, so the number of rounds changes nothing.';
    const isSet = rounds !== raceGame.settings.rounds.fallback && rounds > 1;
    return isSet && { beside: ['rounds'], text, fixes: { 'Clear the rounds': { rounds: '' } } };
  }
  const [seconds, secondsEach] = [rounds * roundSeconds, quickSeconds(settings)];
  const reached = Math.max(1, Math.floor(seconds / secondsEach));
  return (
    target > reached &&
    !isForOwnBest(settings) && {
      beside: ['rounds'],
      text:
        `${seconds} seconds is too short for ${target} points. A pupil who is always right, at ${secondsEach} seconds an answer, ` +
        `gets ${counted(reached, 'point')} and a mark of ${teacherI18n.percent(reached / target)}.`,
      fixes: { [`Make it ${counted(reached, 'point')}`]: { target: `${reached}` } },
    }
  );
}

/** The rules of a race that work against each other. */
export function raceClashes(settings: RaceSettings): (Clash | false)[] {
  return [timeClash(settings), ...choiceClashes(settings, raceFacts(settings))];
}
