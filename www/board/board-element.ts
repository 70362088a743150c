import type { Params } from '../../src/browser/query';
import { CHECKED_BOARD_SETTINGS } from '../../src/engine/board/checked-settings';
import { readSetting } from '../../src/engine/settings/read-settings';
import { topicsNamed } from '../../src/engine/topics/topics';
import { enFactMap } from '../../src/locales/english/fact-map';
import { enTopics } from '../../src/locales/english/topics';
import { topicName } from '../../src/locales/topic-name';
import { translatorFor } from '../../src/locales/translator';
import type { MathBoardElement } from '../../src/types/elements';
import { BOARD_ATTRIBUTES } from '../shared/board-link';

/** The name of a board's topic, if it has just one. Levels are not named in front of the class. */
function topicHeading({ topics, facts }: Params, lang: string): string | undefined {
  const named = topicsNamed(readSetting(CHECKED_BOARD_SETTINGS.topics, topics)?.flat() ?? []);
  return named.length === 1 && !facts ? topicName(translatorFor(enTopics, lang), named[0].id) : undefined;
}

/** The board that an address asks for, with a link back to the topics. Its language must have loaded. */
export function boardElement(params: Params, lang: string, onLeave: () => void): MathBoardElement {
  const element = document.createElement('math-board') as MathBoardElement;
  const chosen = Object.entries(params).filter(([name]) => BOARD_ATTRIBUTES.includes(name));
  const own = { heading: params.title || topicHeading(params, lang), lang, size: 'fill', site: './' };
  for (const [name, value] of [...chosen, ...Object.entries(own)]) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  const link = Object.assign(document.createElement('a'), { slot: 'header', href: 'board.html' });
  link.textContent = translatorFor(enFactMap, lang).text('dailyTopics');
  link.addEventListener('click', event => {
    event.preventDefault();
    onLeave();
  });
  element.append(link);
  // The history holds the state through a reload, and through Back and Forward. A bookmark gets fresh questions.
  element.addEventListener('math-turn', ({ detail }) => history.replaceState(detail, ''));
  return element;
}
