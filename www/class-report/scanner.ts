// The QR reader, as a script of its own. It is large, so the page loads it only for "Scan codes" or a picture.
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import wasm from 'zxing-wasm/reader/zxing_reader.wasm';
import { scannerScript } from './scanning/contract';

// The package's types expect an address here, but the build puts in the file's bytes.
const program = (wasm as unknown as Uint8Array<ArrayBuffer>).buffer;

// The library would fetch its program from another site. This script holds it, so it also works from disk.
// Given the same overrides again, the library starts the program only once.
const overrides = { wasmBinary: program, locateFile: (): string => '' };

scannerScript.mathGameScanner = async () => {
  await prepareZXingModule({ overrides, fireImmediately: true });
  return async (picture, most = 4) => {
    const found = await readBarcodes(picture, { formats: ['QRCode'], maxNumberOfSymbols: most });
    return found.filter(({ isValid }) => isValid).map(({ text }) => text);
  };
};
