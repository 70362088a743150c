/** Stands in for a device's speech, which a headless browser lacks. It runs in the page, and logs to `window.speech`. */
export function installVoices(voices) {
  const isNew = !window.speech;
  window.speech ??= { voices: [], log: [] };
  if (isNew) {
    const synthesis = Object.assign(new EventTarget(), {
      getVoices: () => window.speech.voices,
      speak: ({ text, voice }) => window.speech.log.push({ text, voice: voice.voiceURI }),
      cancel: () => window.speech.log.push('cancel'),
    });
    Object.defineProperty(window, 'speechSynthesis', { value: synthesis, configurable: true });
    // The real one refuses a voice that the browser did not make.
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
  }
  window.speech.voices = voices.map(voice => ({ localService: true, default: false, voiceURI: voice.lang, ...voice }));
  speechSynthesis.dispatchEvent(new Event('voiceschanged'));
}

/** Gives a page some voices, each with at least a `lang`. */
export const giveVoices = (page, voices) => page.evaluate(installVoices, voices);

/** The texts that a page has read aloud. */
export const heard = page => page.evaluate(() => window.speech.log.flatMap(entry => entry.text ?? []));
