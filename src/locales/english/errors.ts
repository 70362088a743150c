import { enBasics } from './basics';

/** The texts that say what is wrong with a setting or a record. */
export const enErrors = {
  acceptsText: enBasics.acceptsText,
  errorSetting: '“{setting}” must be {accepts}.',
  errorNothingToAsk: '“{setting}” leaves nothing to ask. Choose more of: {list}.',
  errorNotRecord: 'This is not a game session record.',
  errorNewer: 'This record has the newer version {version}.',
  errorField: 'The record’s “{field}” is missing or wrong.',
  errorOtherGame: 'This record is from another game: {game}.',
  entryUnreadable: '“{entry}” cannot be read.',
  entryWrong: '“{entry}” has a wrong answer.',
  entryNotWhole: '“{entry}” has no whole answer of 0 or more.',
  acceptsChoices: 'one or more of {list}',
  acceptsInteger: 'a whole number from {min} to {max}',
  acceptsNumbers: 'numbers from {min} to {max}, like 2, 5, 7-9',
  acceptsRange: 'a range within {min}-{max} that reaches {least}, like 10-20',
  acceptsFacts: 'a list of up to {max} facts, like 7x8, 56/8, 9+6',
  acceptsSize: 'auto, fill, or pixels from {min} to {max}, like 500 or 640x480',
  acceptsSymbols: 'two signs, like · :',
};

/** The key of one of those. */
export type ErrorKey = keyof typeof enErrors;
