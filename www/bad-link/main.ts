// The script that the pages for children load when their link is bad, or may be.
import { badLinkScript } from '../shared/bad-link-script';
import { explainFault } from '../shared/explain-link';
import { misspellingsIn } from '../shared/misspellings';

badLinkScript.mathGameExplainFault = explainFault;
badLinkScript.mathGameMisspellings = misspellingsIn;
