/** Each game's title. */
export const enTitles = {
  bondTitle: 'Math Game',
  raceTitle: 'MathMatic',
  quizTitle: 'Math Quiz',
  mysteryTitle: 'Mystery Number',
};
