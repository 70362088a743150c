import type { TopicKey } from './english/topics';
import type { Translator } from './translator';

/** The name of the topic with an id. */
export function topicName({ text }: Pick<Translator<TopicKey>, 'text'>, id: string): string {
  const [, kind = id, number] = /^(bonds|add|subtract|times|divide)-(\d+)$/.exec(id) ?? [];
  return text(`topic-${kind}` as TopicKey, { n: Number(number) });
}
