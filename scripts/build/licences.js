// The licence notices of the kit and of each package whose code its scripts hold.
import { readFileSync, writeFileSync } from 'node:fs';
import license from 'rollup-plugin-license';

const read = file => readFileSync(file, 'utf8');

/** Notices by package. A bundle adds those of its packages when it is given `plugins`. */
export class Licences extends Map {
  get plugins() {
    const output = packages => packages.forEach(({ name, licenseText }) => this.add(name, licenseText));
    return [license({ thirdParty: { output } })];
  }

  add(name, text) {
    if (!text) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
    return this.set(name, `${name}\n\n${text.replaceAll('\r\n', '\n').trim()}\n`);
  }

  write(file) {
    writeFileSync(file, [...this.values()].sort().join(`\n${'='.repeat(80)}\n\n`));
  }
}

/** The notices that every copy of the kit needs. Stencil writes its runtime into `build/`, so no bundle names that package. */
export function kitLicences() {
  return new Licences().add('math-game-elements', read('LICENSE')).add('@stencil/core', read('node_modules/@stencil/core/LICENSE.md'));
}
