import { PracticePage } from './page/practice-page';
import { pageView } from './views/page-view';

void new PracticePage(document.querySelector('main') as HTMLElement, pageView).open();
