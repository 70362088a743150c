import { ANY_LIST } from '../settings/any-list';
import { checkingTopics } from './check-topics';

/** A table of settings that refuses any list or topic which cannot be played. It brings in the notation and the topics. */
export function checkingQuestions<Table extends object>(table: Table): Table {
  return checkingTopics(ANY_LIST.checking(table));
}
