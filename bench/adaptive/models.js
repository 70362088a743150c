// Models of how a child learns one fact. Time is in seconds. Each makes a trace with
// `recall(now)`, the chance of remembering the fact, and `study(now, recalled, chance)`, which is
// called after the answer and its correction. `effort` is about 1, and higher for a harder fact.

export const DAY = 86_400;

/** Learnt all at once, with a fixed chance at each showing, and never forgotten. Spacing plays no part. */
function allOrNone(known, effort) {
  let learnt = known;
  return {
    recall: () => Number(learnt),
    study(now, recalled, chance) {
      learnt ||= chance() < 0.25 / effort;
    },
  };
}

/** Recall halves every half-life. Recalling lengthens the half-life, most when the fact was half forgotten. */
function halfLife(known, effort) {
  let life = known ? 1000 * DAY : 0;
  let last = 0;
  const recall = now => (life ? 2 ** ((last - now) / life) : 0);
  return {
    recall,
    study(now, recalled) {
      const faded = 1 - recall(now);
      life = recalled ? life * (1 + (2 + 12 * faded) / effort) : Math.max(life, 120) * (1 + 1 / effort);
      last = now;
    },
  };
}

/** Each showing leaves a trace that fades by a power law, and faster if the fact was fresh in mind: cramming pays little. */
function activation(known, effort) {
  const traces = [];
  const strength = now => traces.reduce((sum, { at, decay }) => sum + (now - at) ** -decay, known ? 0.5 : 0);
  return {
    recall: now => 1 / (1 + ((0.2 * Math.sqrt(effort)) / strength(now)) ** 4),
    study(now) {
      traces.push({ at: now - 1, decay: 0.2 + 0.25 * strength(now) });
    },
  };
}

/** Every showing adds a little strength, and a recall adds more. A showing also stays in mind for about a minute. */
function gradual(known, effort) {
  let [strength, last] = [known ? 6 : -3, -Infinity];
  const inMind = now => Math.exp((last - now) / 60);
  return {
    recall: now => 1 / (1 + Math.exp(-strength - 4 * inMind(now))),
    study(now, recalled) {
      strength += ((recalled ? 1.2 : 0.7) * (1 - 0.7 * inMind(now))) / effort;
      last = now;
    },
  };
}

/**
 * A fact that may be half known, from the log-odds of recalling it. A showing adds `rate` to them, and much less within
 * a few minutes of the last. It also stays in mind for about a minute.
 */
export function halfKnown(firstOdds, rate) {
  let [odds, last] = [firstOdds, -Infinity];
  return {
    recall: now => 1 / (1 + Math.exp(-odds - 2 * Math.exp((last - now) / 60))),
    study(now) {
      odds += rate * (1 - Math.exp((last - now) / 120));
      last = now;
    },
  };
}

/** The models in which a fact begins either sure or unknown, by name. */
export const MODELS = { 'all-or-none': allOrNone, 'half-life': halfLife, activation, gradual };
