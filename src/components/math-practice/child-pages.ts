import { enDailyChild } from '../../locales/english/daily-child';
import { enTeaching } from '../../locales/english/teaching';
import answerCss from '../../ui/answer/answer-field.css';
import { character } from '../../ui/character/character';
import { CHEERS } from '../../ui/character/feature';
import { lastTypedMark, problem } from '../../ui/game/problem';
import { lastWasRight, moodAfter, playingStates } from '../../ui/game/reaction';
import huesCss from '../../ui/hues/hues.css';
import { ANY_EXPLANATIONS, withPicture } from '../../ui/lesson/explanations-for';
import { EXPLANATIONS } from '../../ui/lesson/feature';
import lessonCss from '../../ui/lesson/lesson.css';
import { lessonScreen, showMe } from '../../ui/lesson/typed-lesson';
import { FACT_MAP, HAND_IN } from '../../ui/nested/features';
import { animalPage } from './animal-picker';
import type { App, ChildData, Page } from './app';
import { nameWithBadge } from './badge';
import childCss from './child.css';
import { donePage } from './done';
import gardenCss from './garden.css';
import { homePage } from './home';
import type { Practices } from './practices';
import { track } from './progress-pieces';
import type { Run } from './run';

function practicePage(app: App, { child }: ChildData, { state, field }: Run, practices: Practices): Page {
  const view = app.view.extend(enTeaching).extend(enDailyChild);
  const { text } = view.i18n;
  const { session, lesson, question, done } = state;
  const { keypad } = app.settings;
  const wasRight = lastWasRight(session);
  const top = {
    title: nameWithBadge(child),
    states: playingStates(wasRight),
    back: text('back'),
    tools: [
      track(done, text('dailyToday')),
      character(moodAfter(wasRight), session.attempts.length),
      CHEERS.module?.runBadge(view, session),
    ],
    takesFocus: true,
  };
  if (lesson) return { ...top, ...lessonScreen(view, lesson, field, keypad) };
  // The lesson loads while the child thinks.
  if (question.fact.operator !== 'equation') view.use(EXPLANATIONS);
  else if (view.use(ANY_EXPLANATIONS)) view.useTexts('lessons');
  const { content, said } = problem(view, question, session.attempts.length, null, true);
  const pass = showMe(view, session, () => practices.play({ type: 'pass' }));
  return {
    ...top,
    talk: [
      field.hint() || lastTypedMark(view, session, false),
      withPicture(view, { session, listed: null }, question, content),
    ],
    say: said,
    controls: field.render(keypad, '', pass),
  };
}

function handInPage(app: App, { child }: ChildData): Page {
  const { view, store, settings } = app;
  const nextPupil = settings.player ? undefined : (): void => app.show({ name: 'names' }, null);
  return {
    title: view.i18n.text('playHandIn'),
    back: view.i18n.text('back'),
    body: view
      .use(HAND_IN)
      ?.handIn(view, { player: child.name, store, first: 'waiting', back: () => app.back(), nextPupil }),
  };
}

/** One of the chosen child's own screens. */
export function childPage(app: App, practices: Practices): Page | undefined {
  const { view, route, current } = app;
  const { run, last } = practices;
  if (!current) return undefined;
  for (const css of [lessonCss, answerCss, huesCss, childCss, gardenCss]) view.styles.add(css);
  CHEERS.module?.addCheers(view);
  for (const part of ['topics', 'factMap', 'equations', 'explanations'] as const) view.useTexts(part);
  if (route.name === 'practice' && run) return practicePage(app, current, run, practices);
  if (route.name === 'done' && last) return donePage(app, current, last);
  if (route.name === 'animal') return animalPage(app, current.child);
  if (route.name === 'hand-in') return handInPage(app, current);
  if (route.name !== 'map') return homePage(app, current, practices);
  const { text } = view.i18n;
  return {
    title: text('memoryElsewhere'),
    back: text('back'),
    body: view.use(FACT_MAP)?.factMap(view, current.memory),
  };
}
