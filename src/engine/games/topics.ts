import { quizWithTopics } from './quiz/topics';
import { raceWithTopics } from './race/topics';

const WITH_TOPICS = { 'math-quiz': quizWithTopics, 'mathmatic-race': raceWithTopics };

/** Adds the setting `topics` to the moves of a game that takes it. */
export function withTopics<Game extends { readonly name: keyof typeof WITH_TOPICS }>(game: Game): Game {
  return (WITH_TOPICS[game.name] as unknown as (game: Game) => Game)(game);
}
