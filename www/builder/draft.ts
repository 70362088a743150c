import { writeQuery, type Params } from '../../src/browser/query';
import type { GameName } from '../../src/engine/games/names';
import { GAME_NAMES } from '../../src/engine/games/all-names';
import { checkingQuestions } from '../../src/engine/topics/any-questions';
import { readSetting } from '../../src/engine/settings/read-settings';
import { freeText, type Setting } from '../../src/engine/settings/readers';
import { OFFERED_GAMES, teacherTextsOf, UNNAMED_GAME } from '../../src/locales/teacher';
import { teacherLanguage } from '../../src/locales/teacher/language';
import { activityOf, errorsIn, GAME_SETTING, gameIn, rulesOf, type SettingError } from '../shared/activity';
import { misspellingsIn } from '../shared/misspellings';
import { readLink, type LinkFault, type Settings } from '../shared/read-link';
import { addressSettings, draftSettings } from './draft-settings';
import type { Draft } from './draft-shape';
import { inLanguage, openedList, readOwnList } from './own-list';
import { withListOrder } from './own-list-order';
import { goesWith, hasSource, REPLACED_BY_TOPICS, sourceIn, TABLES_CHECK, type Source } from './sources';
import { isVariant, withSuggestions } from './suggestions';

export type { Draft };

/** The parameter for a list that is refused. In `facts`, a reload would read its commas as a link's. */
const TYPED_LIST = 'typed-facts';

const langOf = (game: GameName, params: Params): string => activityOf(game, params).lang ?? 'en';

/** The draft for some values whose list is in a link's form. */
function draftOf(game: GameName, { facts = '', [TYPED_LIST]: typed, ...params }: Params): Draft {
  const lang = langOf(game, params);
  const list = typed && !facts ? readOwnList({ text: typed, lang, plainLines: [] }) : openedList(facts, lang);
  return { game, source: sourceIn(game, params, list.text.trim() !== ''), params, list };
}

/** A value of an address as the form holds it. */
function formText(setting: Setting<unknown>, text: string): string {
  const { kind } = setting.accepts;
  // In a draft, empty text means unset. So a flag with no value in the address is stored as `true`.
  if (kind === 'flag') return text.trim() || 'true';
  // `sums=20` in an address is 20–20, and must stay so in a form that reads 20 as 0–20.
  const span = kind === 'range' && readSetting(setting, text);
  return span ? written(setting, span) : text;
}

/** Whether a draft is for practice, and not a test. Only the choices that can be read count. */
function isPractice(draft: Draft): boolean {
  const bad = errorsOf(draft).map(({ setting }) => setting);
  const readable = Object.entries(tidyParams(draft)).filter(([name]) => !bad.includes(name));
  const rules = rulesOf(draft.game, Object.fromEntries(readable));
  return !(rules.ok && teacherTextsOf(draft.game).isTest?.(rules.value));
}

/** Turns `teach` on when a draft becomes practice, and off when it becomes a test. Otherwise the teacher's choice stands. */
function withTeaching(draft: Draft, before?: Draft): Draft {
  const teaches = isPractice(draft);
  const wasChosen = before && 'teach' in { ...draftSettings(before.game), ...before.params };
  if (wasChosen && isPractice(before) === teaches) return draft;
  return { ...draft, params: { ...draft.params, teach: teaches ? 'true' : '' } };
}

/** A changed draft, with all that follows from the change. */
function settled(changed: Draft, before: Draft): Draft {
  return withTeaching(withListOrder(withSuggestions(changed, before), before), before);
}

/** The draft of a new activity, with some values set. It is in the teacher's language. */
function newDraft(params: Params): Draft {
  const [game] = OFFERED_GAMES;
  const lang = teacherLanguage();
  const draft = draftOf(game, { ...teacherTextsOf(game).newActivity, ...(lang !== 'en' && { lang }), ...params });
  return withTeaching(withSuggestions(draft, draftOf(game, {})));
}

/** The draft that an address holds. With no game and no settings but topics, it is a new one. */
export function draftIn(query: string): Draft {
  const named = gameIn(query);
  const game = named ?? UNNAMED_GAME;
  const settings: Settings = { ...checkingQuestions(addressSettings(game)), [TYPED_LIST]: freeText(Infinity) };
  const link = readLink(query, settings);
  const corrected = misspellingsIn(link.suspects, settings).map(({ setting, text }) => [setting, text]);
  const given = [...Object.entries(link.params), ...corrected];
  const params = Object.fromEntries(given.map(([name, text]) => [name, formText(settings[name], text)]));
  // An address that sets up a game is of an activity that exists already, and must keep its questions.
  const isSetUp = named !== null || Object.keys(activityOf(game, params).attributes).some(name => name !== 'topics');
  return isSetUp ? draftOf(game, params) : newDraft(params);
}

/** The damage to a link that the form cannot show: a cut, or misspelt names. */
export function faultsIn(query: string): LinkFault[] {
  const settings = { game: GAME_SETTING, ...addressSettings(gameIn(query) ?? UNNAMED_GAME) };
  const { cut, suspects } = readLink(query, settings);
  return cut ? [cut] : misspellingsIn(suspects, settings);
}

function isListRefused({ game, list }: Draft): boolean {
  return 'facts' in draftSettings(game) && list.stored === null && list.text.trim() !== '';
}

/** The parameters of a draft's address. */
export function addressParams(draft: Draft): Params {
  return { game: draft.game, ...tidyParams(draft), ...(isListRefused(draft) && { [TYPED_LIST]: draft.list.text }) };
}

/** The query that "My activities" stores a draft under. It has no check. */
export function queryOf(draft: Draft): string {
  return writeQuery(addressParams(draft));
}

// Each part of the form asks for the errors, and finding them can mean a search for a mystery chain.
const knownErrors = new WeakMap<Draft, readonly SettingError[]>();

function findErrors(draft: Draft): SettingError[] {
  const settings = draftSettings(draft.game);
  const errors = errorsIn(draft.game, tidyParams(draft), settings);
  return isListRefused(draft)
    ? [{ code: 'setting', setting: 'facts', accepts: settings.facts.accepts }, ...errors]
    : errors;
}

/** Each value of a draft that cannot be used. */
export function errorsOf(draft: Draft): readonly SettingError[] {
  const errors = knownErrors.get(draft) ?? findErrors(draft);
  knownErrors.set(draft, errors);
  return errors;
}

function written({ accepts }: Setting<unknown>, value: unknown): string {
  if (Array.isArray(value)) return value.join({ range: '-', symbols: ' ' }[accepts.kind as string] ?? ',');
  if (typeof value !== 'object') return String(value);
  const { width, height } = value as { width: number; height: number };
  return width === height ? `${width}` : `${width}x${height}`;
}

/** The values that the draft's game takes, each in its plainest form. One that cannot be read stays as typed, unless it is the list. */
export function tidyParams({ game, source, params, list }: Draft): Params {
  const unused = source === 'topics' && hasSource(game, source) ? REPLACED_BY_TOPICS : [];
  const entries = Object.entries(draftSettings(game)).flatMap(([name, setting]) => {
    const typed = name === 'facts' ? list.stored : params[name]?.trim();
    if (!typed || unused.includes(name)) return [];
    const value = readSetting(setting, typed);
    return [[name, value === undefined ? typed : written(setting, value)]];
  });
  return Object.fromEntries(entries);
}

/** Whether a value means the same after a change of game. Two games may give one name to different things, as with `operations`. */
function carriesOver(name: string, from: GameName, to: GameName): boolean {
  const accepted = (games: readonly GameName[]): number =>
    new Set(games.flatMap(game => JSON.stringify(draftSettings(game)[name]?.accepts) ?? [])).size;
  return accepted([from, to].every(game => name in draftSettings(game)) ? [from, to] : GAME_NAMES) <= 1;
}

/** The parts of a draft that outlast any change. */
function lasting({ game, source, params, list, aside, listAside }: Draft): Draft {
  return { game, source, params, list, aside, listAside };
}

function inGame(draft: Draft, game: GameName): Draft {
  if (game === draft.game) return draft;
  const carriedOver = Object.entries(draft.params).filter(([name]) => carriesOver(name, draft.game, game));
  const params = { ...teacherTextsOf(game).newActivity, ...Object.fromEntries(carriedOver) };
  return settled({ ...lasting(draft), game, params }, draft);
}

/** A game that has a source: the given one, or else the first on offer. */
export function gameWith(game: GameName, source: Source): GameName {
  return [game, ...OFFERED_GAMES].find(each => hasSource(each, source)) as GameName;
}

/** The draft with its questions from a source, in a game that has it. What belongs to the other sources is put aside. */
export function withSource(from: Draft, source: Source): Draft {
  const draft = inGame(from, gameWith(from.game, source));
  if (source === draft.source) return draft;
  const values = Object.entries({ ...draft.aside, ...draft.params });
  const [params, aside] = [true, false].map(isKept =>
    Object.fromEntries(values.filter(([name, text]) => text !== '' && goesWith(source, name) === isKept)),
  );
  const { lang } = draft.list;
  const typed = draft.listAside ?? draft.list;
  const lists =
    source === 'list'
      ? { list: inLanguage(typed, lang), listAside: undefined }
      : { list: openedList('', lang), listAside: typed };
  const changed = {
    ...draft,
    source,
    params: { ...params, ...(source === 'check' && TABLES_CHECK) },
    aside,
    ...lists,
    listAsTyped: undefined,
  };
  return settled(changed, draft);
}

/** The draft for another game. It keeps each value that means the same there. */
export function withGame(draft: Draft, game: GameName): Draft {
  if (hasSource(game, draft.source) || !hasSource(game, 'hand')) return inGame(draft, game);
  // The game has no tables check, so it asks the check's tables.
  return inGame(withValues(withSource(draft, 'hand'), { tables: '2-12' }), game);
}

/** The draft as its game's variant, or as the plain game again. */
export function withVariant(draft: Draft, isOn: boolean): Draft {
  const { variant, newActivity } = teacherTextsOf(draft.game);
  if (!variant || isVariant(draft) === isOn) return draft;
  const plain = Object.keys(variant.values).map(name => [name, newActivity?.[name] ?? '']);
  return withValues(draft, isOn ? variant.values : Object.fromEntries(plain));
}

/** The list after a change to its text or to the language. Without either it is read again, since its language may have loaded. */
function listAfter({ list, listAsTyped }: Draft, lang: string, text?: string): Pick<Draft, 'list' | 'listAsTyped'> {
  if (text !== undefined) return { list: readOwnList({ ...list, text, lang }) };
  if (lang === list.lang) return { list: list.stored ? list : readOwnList(list), listAsTyped };
  const changed = inLanguage(list, lang);
  return { list: changed, listAsTyped: changed.text === list.text ? listAsTyped : list.text };
}

/** The draft after a change to some values. `facts` is the text in the list's box. */
export function withValues(draft: Draft, { facts, ...values }: Params): Draft {
  const { game } = draft;
  const before = Object.fromEntries(Object.keys(values).map(name => [name, draft.params[name] ?? '']));
  const params = { ...draft.params, ...values };
  const replaced = { ...draft.replaced, ...before };
  const changed = { ...lasting(draft), params, replaced, ...listAfter(draft, langOf(game, params), facts) };
  // An address may have both a list and topics. Without the list, the topics are asked.
  const source = params.topics && !changed.list.text.trim() ? 'topics' : draft.source;
  return settled({ ...changed, source }, draft);
}
