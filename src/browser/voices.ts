/** Matches Apple's novelty and robotic voices, which it lists before the normal ones. */
const NOVELTY_VOICE = /speech\.synthesis|eloquence/;

/** The best voice for a language that works on the device itself. Any other voice would send the text to a server. */
export function deviceVoice(lang: string): SpeechSynthesisVoice | undefined {
  const { language, region } = new Intl.Locale(lang).maximize();
  // Android writes `en_GB`.
  const partsOf = (voice: SpeechSynthesisVoice): string[] => voice.lang.split(/[-_]/);
  // A page that names no region gets the user's own accent.
  const [userLanguage, userRegion] = navigator.language.split('-');
  const wanted = lang === userLanguage ? (userRegion ?? region) : region;
  const rank = (voice: SpeechSynthesisVoice): number =>
    2 * Number(partsOf(voice).includes(wanted as string)) +
    Number(voice.default) -
    4 * Number(NOVELTY_VOICE.test(voice.voiceURI));
  return (window.speechSynthesis as SpeechSynthesis | undefined)
    ?.getVoices()
    .filter(voice => voice.localService && partsOf(voice)[0] === language)
    .sort((a, b) => rank(b) - rank(a))[0];
}
