import { msg, str } from '@lit/localize';
import type { GameName, Session } from '../../../src/engine/games/names';
import { GAME_NAMES } from '../../../src/engine/games/all-names';
import { settingsFor } from '../../../src/engine/games/settings';
import { isProblem, type Fact, type Sum } from '../../../src/engine/questions/facts';
import { parse } from '../../../src/engine/questions/notation/parse';
import { questionText } from '../../../src/engine/questions/question-text';
import { orFault } from '../../../src/engine/questions/notation/refusal';
import type { Question } from '../../../src/engine/questions/question';
import { wordsOf } from '../../../src/engine/questions/worded';
import type { Outcome } from '../../../src/engine/record/outcomes';
import { wholeTopicOf, type Skill } from '../../../src/engine/reports/skills';
import { attributeName, withOthers } from '../../../src/engine/settings/read-settings';
import { withRoles } from '../../../src/engine/settings/roles';
import type { TimeFactor } from '../../../src/engine/settings/extra-time';
import type { Topic } from '../../../src/engine/topics/topic';
import { en } from '../../../src/locales/english';
import { sayExpression, type Wording } from '../../../src/locales/equations';
import { mathsFor } from '../../../src/locales/maths';
import { sayQuestion as sayProblem } from '../../../src/locales/questions';
import { settingTextsOf, teacherTextsOf } from '../../../src/locales/teacher';
import { teacherLanguage } from '../../../src/locales/teacher/language';
import { teacherI18n, gameTitle, UNMARKED_TITLES } from '../../../src/locales/teacher/phrases';
import type { UnmarkedTexts } from '../../../src/locales/teacher/teacher-texts';
import { topicName } from '../../../src/locales/topic-name';
import { translatorFor } from '../../../src/locales/translator';
import { cachedByText } from '../markbook/cached';

/** Sums with the signs, words and decimal mark of the teacher's language. */
export const WORDING: Wording = { i18n: teacherI18n, maths: mathsFor(teacherI18n), lang: teacherLanguage() };

const COMMAS = new Intl.ListFormat(teacherLanguage(), { style: 'narrow' });

/** A list with the language's commas, and no "and" where it can do without. */
export const commaList = (items: readonly string[]): string => COMMAS.format(items);

/** A label and its value, with the language's colon. */
export function labelled(label: string, value: string): string {
  return msg(str`${label}: ${value}`, { id: 'report-label-and-value', desc: 'Only the colon and its spaces change.' });
}

/** How each outcome reads to a teacher. */
const OUTCOME_NAMES: Record<Outcome, string> = {
  playing: msg('unfinished', { desc: 'How a game ended.' }),
  ended: msg('stopped', { desc: 'How a game ended.' }),
  finished: msg('finished', { desc: 'How a game ended.' }),
  won: msg('won', { desc: 'How a game ended.' }),
  lost: msg('out of rounds', { desc: 'How a game ended: the race was lost.' }),
};

/** How a game ended. Moodle's report does not say, and gives no record. */
export function describeEnding(record: Session | null): string {
  return record ? OUTCOME_NAMES[record.outcome] : '';
}

const withoutEquals = (text: string): string => text.replace(/ = \?$/, '');

/** A fact in the plain form: "7 × 8", "3/4 of 24", "3/4 = ?/12", or "Make 12" for a Puzzle Number. */
export function writeFact(fact: Fact): string {
  if (fact.operator !== 'bond') return writeQuestion({ fact, asked: 'result' });
  const total = teacherI18n.number(fact.operands[0]);
  return msg(str`Make ${total}`, { desc: 'A question: find two numbers that add up to this total.' });
}

/** A question in the plain form, as it was asked: "8 × 7" or "? + 7 = 10". */
export function writeQuestion(question: Question<Sum>): string {
  return withoutEquals(questionText(question));
}

/** The name of a topic. */
export const nameOfTopic = ({ id }: Topic): string => topicName(teacherI18n, id);

/** A whole topic's name, or else a fact in the plain form, as its topic asks it. */
export function writeSkill(skill: Skill): string {
  const topic = wholeTopicOf(skill);
  if (topic) return nameOfTopic(topic);
  return skill.topic ? writeQuestion(skill.question as Question<Sum>) : writeFact(skill.fact);
}

/** What some skills can be. A sentence about them has a version for each. */
export type SkillKinds = 'facts' | 'topics' | 'both';

/** What some skills are. */
export function kindsOf(skills: readonly Skill[]): SkillKinds {
  if (!skills.some(wholeTopicOf)) return 'facts';
  return skills.every(wholeTopicOf) ? 'topics' : 'both';
}

/** These words are read and not heard, so brackets stay as signs. */
const IN_WORDS: Wording = { ...WORDING, i18n: translatorFor(en, teacherLanguage(), { sayBrackets: '({a})' }) };

/** An equation or an answer in the plain form, in words: "3 fifths". Text that this release cannot read stays as it is. */
export const sayPlainForm = cachedByText(text => {
  const said = orFault(() => [sayExpression(IN_WORDS, parse(text))]);
  return typeof said === 'string' ? text : said[0];
});

/** A fact in words, which no spreadsheet takes for a date or a formula: "7 minus 3". */
export function sayFact(fact: Fact): string {
  if (fact.operator === 'equation') return wordsOf(fact) ?? sayPlainForm(fact.text);
  return fact.operator === 'bond' ? writeFact(fact) : WORDING.maths.say(fact);
}

/** A question in words: "7 times 8", or "what times 8 equals 56". */
export function sayQuestion({ fact, asked }: Question): string {
  return isProblem(fact) ? sayProblem(teacherI18n, { fact, asked }) : sayFact(fact);
}

/** A whole topic's name, or else a fact in words. */
export function saySkill(skill: Skill): string {
  if (wholeTopicOf(skill)) return writeSkill(skill);
  return skill.question.asked === 'result' ? sayFact(skill.question.fact) : sayQuestion(skill.question);
}

/** A pupil's choice of extra time: "1.5× time", "No timer", or nothing for the normal time. */
export function describeTime(factor: TimeFactor): string {
  if (factor === 1) return '';
  return factor === 'off' ? teacherI18n.text('timeOff') : teacherI18n.text('timeMore', { n: factor });
}

function ruleKeysOf(game: GameName): string[] {
  // `slowAfter` changes only how answers are judged, so results that differ in it alone are of one activity.
  const keys = Object.keys(withRoles(settingsFor(game), 'rule')).filter(key => key !== 'slowAfter');
  if (!keys.includes('order')) return keys;
  // A quiz reads its length after its list, but an activity's name has the length first.
  return keys.filter(key => key !== 'questions').flatMap(key => (key === 'difficulty' ? [key, 'questions'] : key));
}

const RULE_KEYS = new Map(GAME_NAMES.map(game => [game, ruleKeysOf(game)]));

function defaultOf({ game, settings }: Session, key: string): unknown {
  return withOthers(settingsFor(game)[key], settings).fallback;
}

/**
 * The rules that a link or a tag can set. The choice of time is the pupil's, and is not among them. A record that was
 * saved before a rule existed has that rule's default.
 */
export function teacherRulesOf(session: Session): [key: string, value: unknown][] {
  const { game, settings } = session;
  return (RULE_KEYS.get(game) as string[]).map(key => [
    key,
    settings[key as keyof typeof settings] ?? defaultOf(session, key),
  ]);
}

/** A game and the rules that differ from its defaults: "MathMatic: 40 points · tables 7, 8". */
export function describeRules(session: Session): string {
  const { game } = session;
  const phrases = teacherRulesOf(session)
    .filter(([key, value]) => value !== defaultOf(session, key))
    .map(([key, value]) => settingTextsOf(game, key)?.phrase?.(value as never) ?? attributeName(key));
  return labelled(gameTitle(game), phrases.join(' · ') || msg('standard settings'));
}

/** The words for a game that has no mark. Null for one that has a mark, or is not known. */
export function unmarkedTextsOf(game: GameName | null | undefined): UnmarkedTexts<Session> | null {
  const results = game && teacherTextsOf(game).results;
  return results && 'result' in results ? results : null;
}

/** How each game is marked, and which have no mark. */
export function markRules(): string {
  const rules = GAME_NAMES.map(teacherTextsOf).flatMap(({ results }) =>
    'markRule' in results ? results.markRule : [],
  );
  const unmarked = teacherI18n.list(UNMARKED_TITLES);
  const exceptions = msg(str`Drills of mistakes and ${unmarked} have no mark.`, { desc: 'Holds a game’s title.' });
  return [...rules, exceptions].join(' ');
}
