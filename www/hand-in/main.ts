import { handInScript } from './contract';
import { HandInScreen } from './screen';
import { handInView } from './view';

handInScript.mathGameHandIn = (host, first) => new HandInScreen(host, first, handInView).element;
