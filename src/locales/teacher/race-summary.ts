// What the builder says about a race as a whole.
import { raceGame } from '../../engine/games/race/game';
import { topicsOf } from '../../engine/games/race/rules';
import type { RaceSettings } from '../../engine/games/race/settings';
import { solve } from '../../engine/questions/facts';
import type { Setup } from '../../engine/record/game';
import { ANY_LIST } from '../../engine/settings/any-list';
import { mathsFor } from '../maths';
import { counted, english } from './phrases';
import type { Clash } from './teacher-texts';
import { describeTopics, topicClashes } from './topics';

/** The seconds that a quick pupil takes for an answer. */
const QUICK_SECONDS = 3;

/** What pupils do in a race. */
export function describeRace(settings: RaceSettings): string {
  const { target, rounds, roundSeconds } = settings;
  const timed = `in ${rounds > 1 ? `up to ${rounds} rounds of ` : ''}${roundSeconds} seconds`;
  const time = roundSeconds === 'off' ? 'with no timer' : timed;
  return `practise ${describeTopics(settings, topicsOf(settings, ANY_LIST.questionsIn(settings.facts ?? '')))}, racing to ${counted(target, 'point')} ${time}`;
}

/** The problems that a race opens with. */
export function firstProblems(setup: Setup<RaceSettings>, most: number): string[] {
  const problems: string[] = [];
  const started = raceGame.start(setup, 0);
  const now = started.until;
  let state = raceGame.move(started, { type: 'tick' }, now);
  while (problems.length < most && state.phase === 'question') {
    problems.push(mathsFor(english).write(state.drawn.problem));
    state = raceGame.move(state, { type: 'answer', given: solve(state.drawn.problem) }, now);
  }
  return problems;
}

function timeClash({ target, rounds, roundSeconds }: RaceSettings): Clash | false {
  if (roundSeconds === 'off') {
    const text = 'With no timer there is only one round, so the number of rounds changes nothing.';
    const isSet = rounds !== raceGame.settings.rounds.fallback && rounds > 1;
    return isSet && { beside: ['rounds'], text, fixes: { 'Clear the rounds': { rounds: '' } } };
  }
  const [seconds, secondsEach] = [rounds * roundSeconds, QUICK_SECONDS];
  const reached = Math.floor(seconds / secondsEach);
  return (
    target > reached && {
      beside: ['rounds'],
      text:
        `${seconds} seconds is too short for ${target} points. A pupil who is always right, at ${secondsEach} seconds an answer, ` +
        `gets ${counted(reached, 'point')} and a mark of ${english.percent(reached / target)}.`,
      fixes: { [`Make it ${counted(reached, 'point')}`]: { target: `${reached}` } },
    }
  );
}

/** The rules of a race that work against each other. */
export function raceClashes(settings: RaceSettings): (Clash | false)[] {
  return [
    timeClash(settings),
    ...topicClashes(settings, topicsOf(settings, ANY_LIST.questionsIn(settings.facts ?? ''))),
  ];
}
