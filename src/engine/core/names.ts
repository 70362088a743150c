import { westernDigits } from './plain-text';

/** A name in lower case, as words that are the same whichever keyboard typed it. Accents tell names apart, so they stay. */
export function nameWords(player: string): string[] {
  return (
    westernDigits(player)
      // Invisible marks, the Arabic stretch mark, and every kind of apostrophe.
      .replace(/[\p{DI}\p{Cf}\u0640'`´‘’′＇｀\u02b9-\u02bf]/gu, '')
      .normalize('NFKD')
      // Converting to upper case and back makes ß and ss, or ı and i, the same.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      // Greek capitals drop the accent, and the Turkish İ leaves its dot behind.
      .replace(/([α-ω]\u0308?)\u0301|(i)\u0307/g, '$1$2')
      .normalize('NFC')
      // Greek has another s at the end of a word, and Persian keyboards have their own k and y.
      .replace(/[ςکی]/g, letter => 'σكي'['ςکی'.indexOf(letter)])
      .split(/[\s\p{P}\u2212]+/u)
      .filter(Boolean)
  );
}

/**
 * A key that is the same for two spellings of a name that differ only in case, width, spacing or
 * punctuation. One space counts: that before a last initial, so that "Ann A" is not "Anna".
 */
export function playerKey(player: string | null | undefined): string {
  const name = player ?? '';
  // A name of punctuation alone must not become the same as no name.
  const words = nameWords(name).join(' ') || name.replace(/[\s\p{Cf}]/gu, '');
  return words.replace(/ (?!\p{Ll}$)/gu, '');
}
