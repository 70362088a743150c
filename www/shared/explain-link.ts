// Puts the faults of a link into words. The pages for children load this only when a link is bad.
import type { SharedKey } from '../../src/locales/english/shared';
import { describeError } from '../../src/locales/errors';
import { linkWords } from '../../src/locales/links';
import type { Words } from '../../src/locales/words';
import type { LinkFault } from './read-link';
import { LANGUAGES } from './site-files';

/** The site's languages that some text may stand for: by the start of a name (`sp`, `deutsch`), or as a country (`jp`). */
function languagesMeant(typed: string): string[] {
  const [start] = typed.toLowerCase().split(/[-_ ]/);
  const namesOf = (lang: string): string[] =>
    ['en', lang].map(reader => `${new Intl.DisplayNames(reader, { type: 'language' }).of(lang)}`.toLowerCase());
  const ofCountry = /^[a-z]{2}$/.test(start) && new Intl.Locale(`und-${start}`).maximize();
  // A country that the browser does not know comes out as English.
  const isSpokenThere = (lang: string): boolean => !!ofCountry && lang !== 'en' && ofCountry.language === lang;
  const all = ['en', ...LANGUAGES];
  const named = all.filter(lang => start && namesOf(lang).some(name => name.startsWith(start)));
  return named.length > 0 ? named : all.filter(isSpokenThere);
}

/** The question that names the language that was meant, when a fault is in `lang` and there is a good guess. */
export function suggestLanguage(words: Words<SharedKey>, fault: LinkFault): string | undefined {
  const typed = fault.code === 'setting' && fault.setting === 'lang' ? fault.entry?.text : undefined;
  const meant = languagesMeant(typed ?? '').map(lang => `lang=${lang}`);
  if (meant.length === 0) return undefined;
  return linkWords(words.lang).text('linkMeant', { typed: `lang=${typed}`, meant: meant.join(' / ') });
}

/** A fault as sentences that name its cause and the way on. */
export function explainFault(words: Words<SharedKey>, fault: LinkFault): string[] {
  const { text } = linkWords(words.lang);
  switch (fault.code) {
    case 'cut': {
      const ifEdited = fault.check ? [text('linkEdited', { check: `check=${fault.check}&` })] : [];
      return [text('linkCut'), text('linkAsk'), ...ifEdited];
    }
    case 'misspelt':
      return [text('linkMeant', fault)];
    default:
      return [suggestLanguage(words, fault) ?? describeError(words, fault)];
  }
}
