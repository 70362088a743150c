// The stated limits of a question and of a list. Messages name them, so they are apart from the notation.

/** The most characters in the plain form of a question. */
export const MAX_QUESTION_LENGTH = 60;

/** The most pairs of brackets inside one another. */
export const MAX_DEPTH = 3;

/** The most counters in a picture: two ten-frames. */
export const MAX_COUNTERS = 20;

/** The most decimal places in an answer. */
export const MAX_PLACES = 6;

/** The most digits in an answer. `answerValue` is exact only within this limit and the next. */
export const MAX_DIGITS = 12;

/** The highest denominator of an answer. */
export const MAX_DENOMINATOR = 1000;

/** The most entries in a list. */
export const MAX_LISTED = 100;

/** The most characters of a list as it is stored. A longer one would leave no space in an LMS to resume a game. */
export const MAX_STORED_LENGTH = 2000;
