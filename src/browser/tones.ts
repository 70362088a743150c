// The four sounds. They are made with Web Audio, so no file is loaded.

/** A note's pitch in hertz, and its start and length in seconds. */
type Note = readonly [hertz: number, start: number, length: number];

const TUNES = {
  key: { volume: 0.06, notes: [[440, 0, 0.06]] },
  right: {
    volume: 0.16,
    notes: [
      [659, 0, 0.12],
      [988, 0.08, 0.22],
    ],
  },
  miss: { volume: 0.1, notes: [[247, 0, 0.28]] },
  finish: {
    volume: 0.16,
    notes: [
      [523, 0, 0.2],
      [659, 0.12, 0.2],
      [784, 0.24, 0.2],
      [1047, 0.36, 0.6],
    ],
  },
} satisfies Record<string, { volume: number; notes: Note[] }>;

/** The name of a sound. */
export type Tune = keyof typeof TUNES;

/** One for the whole page, since browsers limit their number. */
let audio: AudioContext | undefined;

/** Call during a press. Browsers let audio begin only then, and an iPad stops it again when it sleeps. */
export function unlockAudio(): void {
  if (typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  // A device with no speaker rejects.
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
}

/** Plays a sound after `delay` seconds. It is silent before the first press. */
export function playTune(tune: Tune, delay: number = 0): void {
  // Notes that are queued while the audio is stopped would all sound later.
  if (audio?.state !== 'running') return;
  const { volume, notes } = TUNES[tune];
  for (const [frequency, start, length] of notes) {
    const from = audio.currentTime + delay + start;
    const oscillator = new OscillatorNode(audio, { type: 'triangle', frequency });
    const amplifier = new GainNode(audio, { gain: 0 });
    // A note that starts or stops at full volume clicks.
    amplifier.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(volume, from + 0.01)
      .exponentialRampToValueAtTime(0.001, from + length);
    oscillator.connect(amplifier).connect(audio.destination);
    oscillator.start(from);
    oscillator.stop(from + length);
  }
}
