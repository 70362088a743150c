import type { enFactTopics } from './english/fact-topics';
import type { Translator } from './translator';

/** The name of the topic with an id. For a topic that is not in `enFactTopics`, the translator needs `enTopics`. */
export function topicName({ text }: Pick<Translator<keyof typeof enFactTopics>, 'text'>, id: string): string {
  const [, kind = id, number] = /^(bonds|add|subtract|times|divide)-(\d+)$/.exec(id) ?? [];
  return text(`topic-${kind}` as keyof typeof enFactTopics, { n: Number(number) });
}
