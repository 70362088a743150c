import { enableOffline } from '../shared/offline';
import { Builder } from './builder';
import { listView } from './list-view';
import { setUpView } from './set-up-view';
import { shareView } from './share-view';

new Builder(document.querySelector('main') as HTMLElement, (state, builder) => [
  listView(state, builder),
  setUpView(state, builder),
  shareView(state, builder),
]);
enableOffline();
