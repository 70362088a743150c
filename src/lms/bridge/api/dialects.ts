import type { ScormVersion } from '../../scorm-version';

/** All that differs between the run-times of SCORM 1.2 and SCORM 2004. */
export interface ScormDialect {
  readonly version: ScormVersion;
  /** The name of the LMS's object on its window. */
  readonly object: string;
  readonly calls: Readonly<Record<'open' | 'get' | 'set' | 'commit' | 'finish' | 'error', string>>;
  /** The prefix of the data model's names for score, entry, exit, credit and times. */
  readonly core: string;
  readonly mode: string;
  readonly completion: string;
  /** Where a pass is written. */
  readonly success: string;
  /** The prefix of the pupil's `id` and `name`. */
  readonly pupil: string;
  /** An interaction's fields for the answer and for the time of day. */
  readonly response: string;
  readonly when: string;
  /** The `result` of a miss. */
  readonly wrong: string;
  readonly maxInteractions: number;
  /** Whether an interaction can hold its question's words. */
  readonly hasDescription: boolean;
  /** The numbers that a `numeric` interaction takes. */
  readonly numeric: RegExp;
  /** The right answer of a `numeric` interaction. */
  readonly pattern: (answer: string) => string;
  readonly duration: (ms: number) => string;
  readonly time: (date: Date) => string;
}

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** The date and time on the pupil's clock, to the second: Moodle refuses milliseconds and zones. */
function localTime(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

function clockDuration(ms: number): string {
  const centiseconds = Math.min(Math.round(ms / 10), 9999 * 360_000);
  return `${twoDigits(centiseconds / 360_000)}:${twoDigits((centiseconds / 6000) % 60)}:${twoDigits((centiseconds / 100) % 60)}.${twoDigits(centiseconds % 100)}`;
}

/** The two run-times, the newer first. */
export const DIALECTS: readonly ScormDialect[] = [
  {
    version: '2004',
    object: 'API_1484_11',
    calls: {
      open: 'Initialize',
      get: 'GetValue',
      set: 'SetValue',
      commit: 'Commit',
      finish: 'Terminate',
      error: 'GetLastError',
    },
    core: 'cmi.',
    mode: 'cmi.mode',
    completion: 'cmi.completion_status',
    success: 'cmi.success_status',
    pupil: 'cmi.learner_',
    response: 'learner_response',
    when: 'timestamp',
    wrong: 'incorrect',
    maxInteractions: 250,
    hasDescription: true,
    // Moodle refuses a sixth digit before the point.
    numeric: /^-?\d{1,5}(\.\d{1,7})?$/,
    pattern: answer => `${answer}[:]${answer}`,
    duration: ms => `PT${Math.round(ms / 10) / 100}S`,
    time: localTime,
  },
  {
    version: '1.2',
    object: 'API',
    calls: {
      open: 'LMSInitialize',
      get: 'LMSGetValue',
      set: 'LMSSetValue',
      commit: 'LMSCommit',
      finish: 'LMSFinish',
      error: 'LMSGetLastError',
    },
    core: 'cmi.core.',
    mode: 'cmi.core.lesson_mode',
    completion: 'cmi.core.lesson_status',
    success: 'cmi.core.lesson_status',
    pupil: 'cmi.core.student_',
    response: 'student_response',
    when: 'time',
    wrong: 'wrong',
    maxInteractions: Infinity,
    hasDescription: false,
    numeric: /^-?\d+(\.\d+)?$/,
    pattern: String,
    duration: clockDuration,
    time: date => localTime(date).slice(11),
  },
];
