// A store refuses an id that comes again with other content. So a statement holds nothing that later play can change, or
// that suspend data or a result code can lose, and its id is a hash of its content.
import { codedMs } from '../codes/record-bits';
import { lmsRulesFor } from '../games/marking';
import type { Session } from '../games/names';
import { scoreOf } from '../record/session';
import { resultOf, type ResultOptions } from '../reports/marks';
import type { XapiActivity, XapiAgent, XapiStatement } from './format';
import { interactionOf } from './interaction';
import { readActivity, readActor } from './read-options';
import { uuidOf } from './uuid';

/** Whom and what some statements are about. */
export interface XapiOptions extends ResultOptions {
  readonly actor: XapiAgent;
  /** The game on its page: an absolute IRI, or an Activity whose `definition` is passed on. */
  readonly activity: string | XapiActivity;
}

/** What differs between the statements of one record. */
interface Happening extends Pick<XapiStatement, 'object' | 'result'>, Omit<XapiStatement['context'], 'registration'> {
  readonly verb: 'answered' | 'completed' | 'passed' | 'failed' | 'exited';
  /** Its time, in milliseconds after the game began. */
  readonly after: number;
}

const durationOf = (ms: number): string => `PT${codedMs(Math.round(ms)) / 1000}S`;

function answersIn({ game, attempts, earlier, practiceOf }: Session, { id }: XapiActivity): Happening[] {
  const part = (name: string): XapiActivity => ({ objectType: 'Activity', id: `${id.replace(/\/$/, '')}/${name}` });
  return attempts.map((attempt, i) => {
    const { definition, ...result } = interactionOf(game, attempt);
    return {
      verb: 'answered',
      object: { ...part(lmsRulesFor(game).interactionId(attempt)), definition },
      result: { ...result, duration: durationOf(attempt.ms) },
      contextActivities: { parent: [{ objectType: 'Activity', id }], ...(practiceOf && { other: [part('drill')] }) },
      // A record has no time of day for an answer, and may lose the times of earlier ones. Its number keeps the order.
      after: (earlier?.answered ?? 0) + i + 1,
    };
  });
}

function resultIn(session: Session, object: XapiActivity, { passMark = null }: ResultOptions): Happening[] {
  if (session.outcome === 'playing' || session.practiceOf) return [];
  const { mark, complete, passed } = resultOf(session, { passMark });
  const isJudged = mark !== null && passMark !== null;
  const verdict = passed ? 'passed' : 'failed';
  const result = {
    ...(mark !== null && { score: { scaled: Math.round(mark * 100) / 10_000, raw: mark, min: 0, max: 100 } }),
    ...(isJudged && { success: passed }),
    completion: complete,
    duration: durationOf(session.activeMs),
  };
  const after = Math.max(Math.round(session.activeMs), scoreOf(session).answered + 1);
  return [{ verb: complete ? (isJudged ? verdict : 'completed') : 'exited', object, result, after }];
}

/**
 * A record as xAPI 1.0.3 statements: `answered` for each answer, then one for the result, unless the game is running or
 * is a drill. That is `exited` for a stopped game, `passed` or `failed` where a pass mark applies, and otherwise
 * `completed`. An answer's statement is the same in every later record of its game. It throws a `TypeError` for a bad
 * `actor` or `activity`.
 */
export function xapiStatements(session: Session, options: XapiOptions): XapiStatement[] {
  const [actor, activity] = [readActor(options?.actor), readActivity(options.activity)];
  const start = Date.parse(session.startedAt);
  const registration = uuidOf([session.id, start, actor, activity.id]);
  const happenings = [...answersIn(session, activity), ...resultIn(session, activity, options)];
  return happenings.map(({ verb, object, result, after, ...context }) => ({
    // Stores leave a definition out when they compare statements.
    id: uuidOf([registration, verb, object.id, result, after, context]),
    actor,
    verb: { id: `http://adlnet.gov/expapi/verbs/${verb}` },
    object,
    result,
    context: { registration, ...context },
    timestamp: new Date(start + after).toISOString(),
  }));
}
