import { msg, str } from '@lit/localize';
import type { Params } from '../../src/browser/query';
import { lmsRulesFor } from '../../src/engine/games/marking';
import type { GameName, Session } from '../../src/engine/games/names';
import { attributeName } from '../../src/engine/settings/read-settings';
import { DIFFICULTIES } from '../../src/engine/settings/shared';
import { settingTextsOf, teacherTextsOf } from '../../src/locales/teacher';
import { shortText } from '../../src/locales/teacher/lists';
import type { Clash } from '../../src/locales/teacher/teacher-texts';
import { makeItQuestions } from '../../src/locales/teacher/common';
import { sumInSentence } from '../../src/locales/teacher/sums';
import { plural } from '../../src/locales/teacher/language';
import { rulesOf } from '../shared/activity';
import { errorsOf, tidyParams, withValues, type Draft } from './draft';
import { draftSettings } from './draft-settings';
import { isOn } from './flags';
import { isVariant } from './suggestions';

function memoryClashes(draft: Draft, params: Params): (Clash | false)[] {
  return [
    !isOn(params, 'adaptive') &&
      !isVariant(draft) && {
        beside: ['remember'],
        text: msg('Remembered facts change no question unless hard facts are brought back.'),
        fixes: { [msg('Bring back hard facts')]: { adaptive: 'true' } },
      },
    !isOn(params, 'ask-name') &&
      !params.player && {
        beside: isVariant(draft) ? ['ask-name'] : ['remember'],
        text: isVariant(draft)
          ? msg('With no name, pupils who share a device share one best. Only a SCORM package knows who is playing.')
          : msg('With no name, pupils who share a device share one memory. Only a SCORM package knows who is playing.'),
        fixes: { [msg('Ask for a name')]: { 'ask-name': 'true' } },
      },
    !isOn(params, 'keep-open') && {
      beside: ['keep-open'],
      text: msg('In a package, the remembered facts are lost once the activity is complete.'),
      fixes: { [msg('Keep it open')]: { 'keep-open': 'true' } },
    },
  ];
}

/** A game is endless while a rule that has an LMS default, such as its length, is unset. */
function endlessClashes(game: GameName, rules: Session['settings']): Clash[] {
  return Object.entries(lmsRulesFor(game).defaults)
    .filter(([key]) => rules[key as keyof typeof rules] === null)
    .map(([key, value]) => ({
      beside: ['ask-name'],
      text: msg('This game has no end, so pupils reach “Hand in” only if they stop it themselves.'),
      fixes: {
        [msg(str`Make it ${settingTextsOf(game, key)?.phrase?.(value as never) ?? value}`, {
          desc: 'A button that sets a length, such as “20 questions”.',
        })]: {
          [attributeName(key)]: `${value}`,
        },
      },
    }));
}

/** Without the name, pupils on one device would share what is remembered. */
function nonReaderClash(params: Params): Clash | false {
  return (
    isOn(params, 'speak') && {
      beside: ['ask-name'],
      text: msg('Pupils who cannot read will need help to type their name and to hand in.'),
      fixes: isOn(params, 'remember') ? ({} as Clash['fixes']) : { [msg('Ask for no name')]: { 'ask-name': '' } },
    }
  );
}

const SAME_DIFFICULTY = {
  easy: msg('Make it easy for all'),
  medium: msg('Make it medium for all'),
  hard: msg('Make it hard for all'),
};

/** Its fix is the easiest difficulty that the draft's other choices allow. */
function difficultyClash(draft: Draft): Clash {
  const difficulty = DIFFICULTIES.find(name => errorsOf(withValues(draft, { difficulty: name })).length === 0);
  return {
    beside: ['seed'],
    text: msg('Pupils who choose different difficulties get different questions.'),
    fixes: difficulty ? { [SAME_DIFFICULTY[difficulty]]: { difficulty } } : {},
  };
}

function seedClashes(draft: Draft, params: Params, rules: Session['settings']): (Clash | false)[] {
  return [
    isOn(params, 'adaptive') && {
      beside: ['adaptive', 'seed'],
      text: msg('Pupils cannot all get the same questions while each one’s hard facts are brought back.'),
      fixes: { [msg('Keep the same questions')]: { adaptive: '' }, [msg('Keep the hard facts')]: { seed: '' } },
    },
    rules.difficulty === null && difficultyClash(draft),
  ];
}

/** The engine evens these out by itself, so they show only in the values as the teacher set them. */
function listClashes({ game, list }: Draft, params: Params, isFixed: boolean): (Clash | false)[] {
  const lines = params.facts?.split(',') ?? [];
  const repeat = lines.findIndex((line, index) => lines.indexOf(line) < index);
  const canBeListed = 'order' in draftSettings(game);
  return [
    isFixed &&
      Number(params.questions) > lines.length && {
        beside: ['order'],
        text: plural(
          msg(
            'In your order each line is asked once, so there will be {count, plural, one {# question} other {# questions}}, not {wanted}.',
          ),
          { count: lines.length, wanted: params.questions },
        ),
        fixes: {
          [makeItQuestions(lines.length)]: { questions: '' },
          [msg('Shuffle, and repeat some')]: { order: '' },
        },
      },
    !isFixed &&
      repeat >= 0 && {
        beside: ['facts'],
        text: msg(
          str`“${sumInSentence(shortText(list.questions[repeat].question))}” is in your list more than once. In a shuffled list it counts once.`,
        ),
        fixes: canBeListed ? { [msg('Ask every line, as listed')]: { order: 'listed' } } : ({} as Clash['fixes']),
      },
  ];
}

/** The choices of a draft that work against each other. None is named while the draft has an error. */
export function clashesOf(draft: Draft): Clash[] {
  const { game } = draft;
  const params = tidyParams(draft);
  const rules = rulesOf(game, params);
  if (!rules.ok || errorsOf(draft).length > 0) return [];
  const isFixed = teacherTextsOf(game).isFixed?.(rules.value) ?? false;
  const found: (Clash | false)[] = [
    ...(teacherTextsOf(game).clashes?.(rules.value) ?? []),
    ...listClashes(draft, params, isFixed),
    ...(isOn(params, 'remember') ? memoryClashes(draft, params) : []),
    ...(isOn(params, 'ask-name') ? [...endlessClashes(game, rules.value), nonReaderClash(params)] : []),
    ...('seed' in params && !isFixed ? seedClashes(draft, params, rules.value) : []),
    'pass-mark' in params &&
      isOn(params, 'keep-open') && {
        beside: ['keep-open'],
        text: msg(
          'Pupils will see whether they reach the pass mark, but an activity that is kept open is never recorded as passed.',
        ),
        fixes: { [msg('Clear the pass mark')]: { 'pass-mark': '' } },
      },
  ];
  return found.filter(clash => clash !== false);
}
