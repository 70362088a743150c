// The script that the pages for children load when their link is bad.
import { enShared } from '../../src/locales/english/shared';
import { wordsFor } from '../../src/locales/words';
import { badLinkScript } from '../shared/bad-link-script';
import { explainFault } from '../shared/explain-link';

badLinkScript.mathGameExplainFault = (lang, fault) => explainFault(wordsFor(enShared, lang), fault);
