import { enEntryErrors } from './entry-errors';
import { enLabels } from './labels';

/** The texts that say what is wrong with a setting or a record. */
export const enErrors = {
  ...enEntryErrors,
  acceptsText: enLabels.acceptsText,
  errorSetting: '“{setting}” must be {accepts}.',
  errorNothingToAsk: '“{setting}” leaves nothing to ask. Choose more of: {list}.',
  errorNotRecord: 'This is not a game session record.',
  errorNewer: 'This record has the newer version {version}.',
  errorField: 'The record’s “{field}” is missing or wrong.',
  errorOtherGame: 'This record is from another game: {game}.',
  acceptsChoices: 'one or more of {list}',
  acceptsInteger: 'a whole number from {min} to {max}',
  acceptsNumbers: 'numbers from {min} to {max}, like 2, 5, 7-9',
  acceptsAnyRange: 'a range within {min}-{max}, like 10-20',
  acceptsRange: 'a range within {min}-{max} whose top is {least} or more, like 10-20',
  acceptsFacts: 'a list of 1 to {max} questions, like 7x8, 56/8, 9+6',
  acceptsSize: 'auto, fill, or pixels from {min} to {max}, like 500 or 640x480',
  acceptsSymbols: 'two signs, like · :',
};

/** The key of one of those. */
export type ErrorKey = keyof typeof enErrors;
