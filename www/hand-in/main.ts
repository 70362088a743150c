import { handInScript } from './contract';
import { HandInScreen } from './screen';
import { handInView } from './view';

handInScript.mathGameHandIn = (host, ids = []) => new HandInScreen(host, ids, handInView).element;
