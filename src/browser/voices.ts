// Browsers describe one voice in many ways: https://github.com/HadrienGardeur/web-speech-recommended-voices#notes
import { canonicalLang } from '../locales/translator';

/** Matches the joke and robotic voices by their identifiers. Apple lists them before the normal ones. */
const ODD_URI = /speech\.synthesis\.voice\.(?!Alex)|eloquence|espeak/i;

/** The same by name, since Chrome gives only that. */
const ODD_NAME =
  /^(Albert|(Bad|Good) News|Bahh|Bells|Boing|Bubbles|Cellos|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox|Eddy|Flo|Fred|Grand[mp]a|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

/** A Mac translates the names of its joke voices, which are all American. This is its normal American voice. */
const NORMAL_NAME = /^Samantha/;

/** The spoken language and region of a tag. Voices have such tags as `en_gb`, `cmn-Hans-CN` and `eng-US-f000`. */
function readTag(tag: string): [language: string, region: string | undefined] {
  const [first, ...rest] = tag.split(/[-_]/);
  const region = rest
    .find(part => /^[a-z]{2,3}$/i.test(part))
    ?.slice(0, 2)
    .toUpperCase();
  const language = /^[a-z]{2,3}$/i.test(first) ? canonicalLang(first).split('-')[0] : '';
  // Hong Kong and Macao speak Cantonese, which a child who speaks Mandarin does not understand.
  return [language === 'zh' && /^(HK|MO|YU)/.test(region ?? '') ? 'yue' : language, region];
}

/** The best voice for a language that works on the device itself. Any other voice would send the text to a server. */
export function deviceVoice(lang: string): SpeechSynthesisVoice | undefined {
  // A page that names no region gets the user's own accent.
  const own = navigator.language.startsWith(`${lang}-`) ? navigator.language : lang;
  const [language, region] = readTag(new Intl.Locale(own).maximize().toString());
  const rank = ({ lang: tag, voiceURI, name, default: isDefault }: SpeechSynthesisVoice): number =>
    16 * Number(readTag(tag)[0] === language) -
    8 * Number(ODD_URI.test(voiceURI) || ODD_NAME.test(name)) +
    4 * Number(readTag(tag)[1] === region) +
    2 * Number(isDefault) +
    Number(NORMAL_NAME.test(name));
  // Schools in Hong Kong teach Mandarin too.
  const understood = [language, language === 'yue' && 'zh'];
  return (window.speechSynthesis as SpeechSynthesis | undefined)
    ?.getVoices()
    .filter(voice => voice.localService && understood.includes(readTag(voice.lang)[0]))
    .sort((a, b) => rank(b) - rank(a))[0];
}
