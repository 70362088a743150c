/** The texts that the games with a timer share. */
export const enTimed = {
  points: 'Points',
  getReady: 'Get ready!',
  secondsLeft: { one: '{count} second left', other: '{count} seconds left' },
  timesUp: "Time's Up!",
  paused: 'Paused',
  help: 'How to play',
  settings: 'Settings',
};
