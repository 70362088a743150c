/** The texts of the first screen of `<math-practice>`. */
export const enDailyFirst = {
  dailyTitle: 'Daily practice',
  dailyWho: 'Who is practising?',
  dailyAddName: 'Add a name',
  dailyGrownUps: 'For grown-ups',
  dailyBefore: 'Practised before, in Safari or on another device?',
  dailyOpen: 'Open a saved file',
  dailyUnreadable: 'Some progress on this device is damaged or from a newer version, and is not shown.',
  dailyNotLoaded: 'We cannot reach your progress just now. Trying again…',
  dailyUnsaved: 'Your work is not saved yet. We are trying again.',
  dailyBadStore: '“store” needs a “player”, and the methods load and save.',
};
