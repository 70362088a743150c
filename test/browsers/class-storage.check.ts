// The class report's storage, in the engines that `npm test` leaves out.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { writeVersion1 } from '../support/old-class';
import { startServer } from '../support/server';
import { firefox } from './puppeteer';
import { webkit } from './webdriver';

const VERSION_1 = JSON.parse(readFileSync('test/fixtures/class-v1.json', 'utf8'));

describe.each([
  ['Firefox', firefox],
  ['WebKit', webkit],
])('%s', (_, launch) => {
  let server, browser;
  beforeAll(async () => {
    server = await startServer();
    browser = await launch(server);
  });
  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  const read = script => expect.poll(() => browser.run(script));
  const shows = text => read(() => document.body.textContent).toContain(text);
  const lists = (...names) => read(() => document.getElementById('class-list').value).toBe(names.join('\n'));
  const stored = () => read(() => dispatchEvent(new Event('beforeunload', { cancelable: true }))).toBe(true);
  const choose = label =>
    browser.run(
      name => [...document.querySelectorAll('button')].find(each => each.textContent === name).click(),
      label,
    );

  async function enter(id, text, button) {
    await browser.run((name, value) => void (document.getElementById(name).value = value), id, text);
    await choose(button);
  }

  async function savedFile() {
    await browser.run(() => {
      window.saved = null;
      HTMLAnchorElement.prototype.click = async function () {
        window.saved = await (await fetch(this.href)).text();
      };
    });
    await choose('Save class file');
    await read(() => window.saved).not.toBeNull();
    return browser.run(() => window.saved);
  }

  /** Opens the page on a device, which is an origin, and waits for its class. */
  async function open(origin) {
    await browser.visit(`${origin}/site/class.html`);
    await shows('Kept on this device.');
    await stored();
  }

  /** A device on which the sample class was kept as version 1. */
  async function newDevice() {
    await server.moveToNewOrigin();
    await browser.visit(server.put('/old.html', '<title>Old</title>'));
    await browser.run(writeVersion1, VERSION_1);
    await open(server.origin);
    return server.origin;
  }

  let school;
  beforeEach(async () => {
    school = await newDevice();
  });

  test('opens a version 1 class, and joins its list with another device’s', async () => {
    await shows('from 3 pupils.');
    await enter('class-list', 'Ada Quill\nFay\nGil', 'Use this list');
    await stored();
    await newDevice();
    await enter('class-list', 'Hal\nAda Quill', 'Use this list');
    const file = await savedFile();
    await stored();
    await open(school);
    await enter('paste', file, 'Add');
    await shows('The class file added 1 pupil on the class list. It took \u2068Fay\u2069 off the class list.');
    await stored();
    await open(school);
    await lists('Hal', 'Ada Quill', 'Gil');
  });

  test('says that the class’s storage was cleared, saves it to a file, and keeps it again', async () => {
    await browser.run(
      () => new Promise(done => (indexedDB.deleteDatabase('math-game-class').onsuccess = () => done())),
    );
    await enter('class-list', 'Ada Quill\nGil', 'Use this list');
    await shows('It is only on this page now');
    expect(JSON.parse(await savedFile()).results).toHaveLength(VERSION_1.results.length);
    await choose('Keep on this device');
    await shows('The class is kept on this device.');
    await open(school);
    await lists('Ada Quill', 'Gil');
  });

  test('says that the database will not open, and stores the change once it does', async () => {
    await browser.run(() => {
      const { open: real } = IDBFactory.prototype;
      // The browser refuses a version of 0.
      indexedDB.open = name => real.call(indexedDB, name, 0);
    });
    await enter('class-list', 'Gil', 'Use this list');
    await shows('The browser would not store this class');
    expect(JSON.parse(await savedFile()).results).toHaveLength(VERSION_1.results.length);
    await browser.run(() => delete indexedDB.open);
    await choose('Try again');
    await stored();
    await open(school);
    await lists('Gil');
  });
});
