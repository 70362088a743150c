// Puts the faults of a link into words. The pages for children load this only when a link is bad.
import { enErrors } from '../../src/locales/english/errors';
import { describeError } from '../../src/locales/errors';
import { linkTranslator } from '../../src/locales/links';
import { translatorFor } from '../../src/locales/translator';
import type { LinkFault } from './read-link';

/** A fault as sentences that name its cause and what to do. */
export function explainFault(lang: string, fault: LinkFault): string[] {
  const { text } = linkTranslator(lang);
  switch (fault.code) {
    case 'cut': {
      const ifEdited = fault.check ? [text('linkEdited', { check: `check=${fault.check}&` })] : [];
      return [text('linkCut'), text('linkAsk'), ...ifEdited];
    }
    case 'misspelt':
      return [text('linkMeant', fault)];
    default:
      return [describeError(translatorFor(enErrors, lang), fault)];
  }
}
