import { enDailyChild } from '../../locales/english/daily-child';
import { enTeaching } from '../../locales/english/teaching';
import answerCss from '../../ui/answer/answer-field.css';
import { lastTypedMark, problem } from '../../ui/game/problem';
import { ANY_EXPLANATIONS } from '../../ui/lesson/explanations-for';
import { EXPLANATIONS } from '../../ui/lesson/feature';
import lessonCss from '../../ui/lesson/lesson.css';
import { lessonScreen, showMe } from '../../ui/lesson/typed-lesson';
import { FACT_MAP, HAND_IN } from '../../ui/nested/features';
import type { App, ChildData, Page } from './app';
import childCss from './child.css';
import { donePage, homePage } from './home';
import { nameWithBadge } from './pieces';
import type { Practices } from './practices';
import { track } from './progress-pieces';
import type { Run } from './run';

function practicePage(app: App, { child }: ChildData, { state, field }: Run, practices: Practices): Page {
  const view = app.view.extend(enTeaching).extend(enDailyChild);
  const { text } = view.i18n;
  const { session, lesson, question, done } = state;
  const { keypad } = app.settings;
  const top = {
    title: nameWithBadge(child.name),
    back: text('back'),
    tools: track(done, text('dailyToday')),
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
    talk: [field.hint() || lastTypedMark(view, session, false), content],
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
  for (const css of [lessonCss, answerCss, childCss]) view.styles.add(css);
  for (const part of ['topics', 'factMap', 'equations', 'explanations'] as const) view.useTexts(part);
  if (route.name === 'practice' && run) return practicePage(app, current, run, practices);
  if (route.name === 'done' && last) return donePage(app, current, last);
  if (route.name === 'hand-in') return handInPage(app, current);
  if (route.name !== 'map') return homePage(app, current, practices);
  const { text } = view.i18n;
  return {
    title: text('memoryElsewhere'),
    back: text('back'),
    body: view.use(FACT_MAP)?.factMap(view, current.memory),
  };
}
