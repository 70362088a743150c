/** The texts that say why a question of a teacher's list cannot be asked. */
export const enEntryErrors = {
  entryLine: '“{setting}”, line {n}: {cause}',
  entryQuestion: 'Question {n}: {cause}',
  entryMissingAnswer: '“{entry}” needs an “answer”, like 24, 0.7, 3/4 or 7 r 1.',
  entryUnreadableAnswer: '“{entry}” has an “answer” that cannot be read. Write it like 24, 0.7, 3/4 or 7 r 1.',
  entryUnreadable: '“{entry}” cannot be read.',
  entryWrong: '“{entry}” has a wrong answer.',
  entryNoGap: '“{entry}” needs a ? in place of the number to find.',
  entryNoAnswer: '“{entry}” has no exact answer.',
  entryManyAnswers: '“{entry}” has more than one answer.',
  entryZeroDivisor: '“{entry}” divides by 0.',
  entryNotWhole: '“{entry}” has no whole answer of 0 or more.',
  entryEndless:
    '“{entry}” has no exact answer within {max} decimal places. To ask for a remainder, write it like 10 ÷ 3 = ? r ?',
  entryAmbiguous:
    '“{entry}” can be read as one question or as two. For two, put a space after the comma. For one, write decimals with a point and thousands without a comma.',
  entryTooLong: '“{entry}” is longer than {max} characters.',
  entryTooDeep: '“{entry}” has more than {max} brackets inside one another.',
  entryTooLarge: '“{entry}” has an answer with more than {max} digits, or with a denominator over {n}.',
  entryTooMany: 'A quiz takes at most {max} questions. Split it in two.',
  entryListFull: '“{entry}” takes the list over {max} characters. Split the list in two.',
  entryUnknownTopic: 'There is no topic “{entry}”. Did you mean {nearest}?',
  acceptsTopics: 'the ids of topics, like doubles-50, year-4',
};
