/** The texts that `practice.html` adds to `<math-practice>`. */
export const enPracticePage = {
  dailyOffline: 'This page works without the internet. You can add it to the home screen from the browser’s menu.',
  dailyOnline: 'This page still needs the internet.',
  dailyLanguage: 'Language',
  dailyLink: 'A link that sets the topics',
  dailyLinkLocal: 'This link works only on this device.',
  dailyCopy: 'Copy link',
  dailyCopied: 'Copied.',
  dailyWholeYear: 'All of these',
};
