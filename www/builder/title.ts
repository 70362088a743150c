import { fileNamePiece } from '../../src/engine/core/file-names';
import { TITLE_KEYS } from '../../src/engine/games/names';
import { ALL_TOPICS } from '../../src/engine/topics/topics';
import { enShared } from '../../src/locales/english/shared';
import { enTopics } from '../../src/locales/english/topics';
import { topicName } from '../../src/locales/topic-name';
import { translatorFor } from '../../src/locales/translator';
import type { Activity } from '../shared/activity';
import { loadFile } from '../shared/load-file';
import { extraFiles } from '../shared/site-files';
import { topicsIn } from './picked-topics';

/** Loads an activity's language, unless it is there already, so that {@link titleOf} can name the game in it. */
export async function loadLanguage({ lang }: Activity): Promise<void> {
  if (translatorFor(enShared, lang ?? 'en').lang !== 'en') return;
  await Promise.all(extraFiles({ lang, theme: null }).map(file => loadFile(file)));
}

/** The topics that an activity asks. An own list takes their place. */
const askedTopics = ({ attributes }: Activity): readonly string[] => (attributes.facts ? [] : topicsIn(attributes));

/** The activity's title, or else the name of its only topic or of its game, in its language. */
export function titleOf(activity: Activity): string {
  const { title, game, lang } = activity;
  const i18n = translatorFor({ ...enShared, ...enTopics }, lang ?? 'en');
  const topic = ALL_TOPICS.find(({ id }) => id === askedTopics(activity).join());
  return title ?? (topic ? topicName(i18n, topic.id) : i18n.text(TITLE_KEYS[game]));
}

/** The start of the names of an activity's files: its title, or else its topics and its game. */
export function fileStemOf(activity: Activity): string {
  const topics = fileNamePiece(askedTopics(activity).join());
  return fileNamePiece(activity.title ?? '') || [topics, activity.game].filter(Boolean).join('-');
}
