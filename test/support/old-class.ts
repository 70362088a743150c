/** Runs in the page: writes rows of the sample class, as a page does that knows only version 1. */
export async function writeVersion1(rows) {
  const opening = indexedDB.open('math-game-class');
  const stores = ['classes', 'results', 'decisions'];
  opening.onupgradeneeded = () => stores.forEach(name => opening.result.createObjectStore(name));
  await new Promise(resolve => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction(stores, 'readwrite');
  const classes = transaction.objectStore('classes');
  const kept = await new Promise(resolve => (classes.get('class').onsuccess = ({ target }) => resolve(target.result)));
  if (kept?.version > 1) throw new Error('A newer release of this page kept it.');
  for (const result of rows.results) transaction.objectStore('results').put(result, ['class', result.id]);
  for (const each of rows.decisions) transaction.objectStore('decisions').put(each, ['class', each.key]);
  classes.put({ id: 'class', version: 1, name: '4B', writes: (kept?.writes ?? 0) + 1, usedAt: 1 }, 'class');
  await new Promise(resolve => (transaction.oncomplete = resolve));
  opening.result.close();
  new BroadcastChannel('math-game-class').postMessage('class');
}
