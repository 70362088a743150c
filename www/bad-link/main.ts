// The script that the pages for children load when their link is bad.
import { badLinkScript } from '../shared/bad-link-script';
import { explainFault } from '../shared/explain-link';

badLinkScript.mathGameExplainFault = explainFault;
