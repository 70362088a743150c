/** The texts of a child’s own screens in `<math-practice>`. */
export const enDailyChild = {
  dailyToday: 'Today’s practice',
  dailyCarryOn: 'Carry on',
  dailyWeek: 'This week',
  dailyDays: 'Days: {n}',
  dailyWaiting: 'Results to hand in: {n}',
  dailyMoreTopics: 'More topics',
  dailySafari:
    'Safari may erase progress after a week without a visit. On an iPhone or iPad, a copy added to the Home Screen starts empty: save the file here, and open it there.',
  dailySave: 'Save progress to a file',
  dailySaving: 'Look for {file} in your downloads.',
  dailyPickAnimal: 'Pick your animal',
  dailyChangeAnimal: 'Change my animal: {animal}',
  gardenSummary: 'My garden. Plants: {plants}. In flower: {flowers}.',
  gardenSeed: 'Seed',
  gardenGrowing: 'Growing: {n} of {total}',
  gardenFlower: 'In flower',
  gardenGrew: 'Look what grew!',
  gardenWatered: 'You watered your plants.',
};
