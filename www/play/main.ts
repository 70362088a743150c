import { describeError } from '../../src/locales/errors';
import { GAME_TITLES } from '../../src/locales/game-titles';
import { activityOf, GAME_SETTING, gameIn, problemsIn, settingsOf, type Problem } from '../shared/activity';
import { el, fill, load } from '../shared/dom';
import { readQuery } from '../shared/query';
import { extraFiles } from '../shared/site-files';
import { reportHeight } from './frame-height';
import { PlayPage } from './play-page';
import { Shelf } from './shelf';
import { playWords } from './words';

const NO_GAME: Problem = { code: 'setting', setting: 'game', accepts: GAME_SETTING.accepts };

async function open(main: HTMLElement): Promise<void> {
  // An offline file and the builder's preview carry their own query, language and theme.
  const { query: builtIn, preview } = main.dataset;
  const query = builtIn ?? location.search;
  const named = gameIn(query);
  const game = named ?? 'math-game';
  const params = readQuery(query, Object.keys(settingsOf(game)));
  const activity = activityOf(game, params);
  if (builtIn === undefined) await Promise.all(extraFiles(activity).map(load));

  const words = playWords(activity.lang);
  Object.assign(document.documentElement, { lang: words.lang, dir: words.dir });
  document.title = activity.title ?? words.text(GAME_TITLES[game]);
  const problems = named ? problemsIn(game, params) : [NO_GAME];
  if (problems.length > 0) {
    const causes = problems.map(problem => el('p', {}, describeError(words, problem)));
    fill(main, el('div', { class: 'card', role: 'alert' }, el('h1', {}, words.text('playBadLink')), ...causes));
  } else {
    new PlayPage(main, activity, words, new Shelf(activity, preview === undefined)).open();
  }
  reportHeight(main);
}

void open(document.querySelector('main') as HTMLElement);
