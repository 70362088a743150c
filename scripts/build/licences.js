// The licence notices of the kit and of each package whose code its scripts hold.
import { readFileSync, writeFileSync } from 'node:fs';
import license from 'rollup-plugin-license';

const RULE = `\n${'='.repeat(80)}\n\n`;

/** A set of notices. A bundle that is given its `options()` adds those of the packages that it holds. */
export class Licences {
  /** `file` holds notices to start from. */
  constructor(file) {
    this.notices = new Set(file ? readFileSync(file, 'utf8').split(RULE) : []);
    const output = packages => packages.forEach(({ name, licenseText }) => this.add(name, licenseText));
    this.options = () => ({ plugins: [license({ thirdParty: { output } })] });
  }

  add(name, text) {
    if (!text) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
    this.notices.add(`${name}\n\n${String(text).replaceAll('\r\n', '\n').trim()}\n`);
  }

  write(file) {
    writeFileSync(file, [...this.notices].sort().join(RULE));
  }
}
