import { afterEach, expect, test, vi } from 'vitest';
import { deviceVoice } from './voices';

afterEach(() => vi.unstubAllGlobals());

/** Each voice is a tag, or a tag and a name. As in Chrome, the name is its `voiceURI` too. */
function chosen(page, user, voices) {
  const listed = voices.split(', ').map(voice => {
    const [, lang, name] = /^(\S*) ?(.*)/.exec(voice);
    return { lang, name, voiceURI: name, localService: true, default: false };
  });
  vi.stubGlobal('navigator', { language: user });
  vi.stubGlobal('window', { speechSynthesis: { getVoices: () => listed } });
  const voice = deviceVoice(page);
  return voice && (voice.name || voice.lang);
}

test.for([
  ['zh-CN', 'en', 'zh-HK, zh-TW', 'zh-TW'],
  ['zh-CN', 'en', 'yue-HK, zh-HK, cmn-CN', 'cmn-CN'],
  ['zh', 'en', 'zh-HK, cmn-Hant-TW, cmn-Hans-CN', 'cmn-Hans-CN'],
  ['zh-CN', 'en', 'zh-HK, yue-CN, zh-yue, zho-HKG', undefined],
  ['zh-HK', 'en', 'zh-CN, yue-HK', 'yue-HK'],
  ['zh', 'zh-HK', 'zh-CN, zh_HK', 'zh_HK'],
  ['zh-HK', 'en', 'zh-CN', 'zh-CN'],
  ['en', 'de', 'deu-DE-f000, eng-GB-f000, eng-US-f000', 'eng-US-f000'],
  ['de', 'en', 'eng-US-f000, deu-DEU', 'deu-DEU'],
  ['pt-BR', 'en', 'pt-pt, pt_br', 'pt_br'],
  ['en', 'en', ', ???, fr', undefined],
  ['en', 'en-US', 'en-US Albert, en-US Bad News, en-US Fred, en-GB Daniel', 'Daniel'],
  ['en', 'fr-FR', 'en-US Albert, en-US Bouffon, en-US Bulles, en-US Samantha', 'Samantha'],
  ['de', 'de', 'de-DE Eddy (Deutsch (Deutschland)), de-DE Helena', 'Helena'],
  ['fr', 'fr', 'fr-FR eSpeak French, fr-CA Florence', 'Florence'],
  ['en', 'en', 'en-US Albert', 'Albert'],
])('a page in %s, for a user in %s, has the voices %s and is read by %s', ([page, user, voices, wanted]) => {
  expect(chosen(page, user, voices)).toBe(wanted);
});
