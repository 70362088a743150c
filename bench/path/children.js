// Simulated children, who half know what is near their level. Time is in seconds.
import { logistic, normal } from '../support.js';

const DAY = 86_400;
const SLIP = 0.03;

/** How many log-odds one stage of the path is worth, and how much topics and facts differ from that order for one child. */
const [PER_STAGE, TOPIC_NOISE, FACT_NOISE] = [1, 0.6, 0.6];
/** Nothing is so hard that its lesson cannot start it off. */
const LOWEST_ODDS = -3;
/** What practice has added fades to half in this many days, doubled for each day on which it was right. */
const HALF_LIFE_DAYS = 20;

/** The gain in log-odds from one showing, and the seconds for a fact that is known. */
export const SPEEDS = {
  slow: { gain: 0.2, seconds: 7 },
  middling: { gain: 0.3, seconds: 4.5 },
  quick: { gain: 0.4, seconds: 2.5 },
};

/** The stage at which a child of each age begins to miss about half, halfway through the school year. */
export const STAGE_AT_AGE = { 5: 0.5, 6: 3, 7: 5.5, 8: 8.5, 9: 11.5, 10: 14.5 };

/** A child who is sure of what is well below `stage`. `chance` gives numbers from 0 to 1. */
export function newChild(items, stage, { gain, seconds }, chance) {
  const topicNoise = new Map(items.map(({ topic }) => [topic, TOPIC_NOISE * normal(chance)]));
  const traces = new Map(
    items.map(item => {
      const noise = topicNoise.get(item.topic) + FACT_NOISE * normal(chance) - 1.9 * item.extraDifficulty;
      const odds = Math.max(LOWEST_ODDS, PER_STAGE * (stage - item.stage) + noise);
      return [item.id, { odds, learnt: 0, at: -Infinity, rightDays: 0 }];
    }),
  );
  const learnt = (trace, now) =>
    trace.learnt && trace.learnt * 2 ** ((trace.at - now) / DAY / HALF_LIFE_DAYS / 2 ** trace.rightDays);
  return {
    /** Answers a question of an item, and sees it marked. */
    answer({ id, topic }, now) {
      const trace = traces.get(id);
      // A fact that was just seen is still in mind, and seeing it again teaches less. A topic's questions are all new.
      const inMind = topic.byHeart ? Math.exp((trace.at - now) / 120) : 0;
      const recall = logistic(trace.odds + learnt(trace, now) + 1.5 * inMind);
      const correct = chance() < recall * (1 - SLIP);
      // A method takes longer to learn than one fact.
      trace.learnt = learnt(trace, now) + gain * (topic.byHeart ? 1 - 0.7 * inMind : 0.5);
      if (correct && now - trace.at > DAY / 2) trace.rightDays++;
      trace.at = now;
      const ms = 1000 * seconds * (topic.byHeart ? 1 : 2) * (2 - recall) * Math.exp(0.25 * normal(chance));
      return { correct, ms: Math.round(ms) };
    },
    /** Whether an item has at least an 80% chance of recall a day from now. */
    knows({ id }, now) {
      const trace = traces.get(id);
      return logistic(trace.odds + learnt(trace, now + DAY)) >= 0.8;
    },
  };
}
