// A few soft notes, made on the spot.
import { sound } from "../preferences.js";

/** Each note is its pitch in hertz, its start and its length in seconds. */
const TUNES = {
  card: [[190, 0, 0.06]],
  turn: [659, 880].map((pitch, n) => [pitch, 0.1 + 0.11 * n, 0.22]),
  fanfare: [523, 659, 784, 1047].map((pitch, n) => [pitch, 0.09 * n, 0.3]),
};

/** @type {AudioContext | undefined} */
let speaker;

// Browsers allow sound only after a tap or a key.
for (const name of ["pointerup", "keydown"]) {
  addEventListener(name, () => {
    if (sound.peek()) (speaker ??= new AudioContext()).resume().catch(() => {});
  });
}

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  if (!sound.peek() || speaker?.state !== "running") return;
  for (const [frequency, delay, length] of TUNES[tune]) {
    const note = new OscillatorNode(speaker, { type: "triangle", frequency });
    const volume = new GainNode(speaker);
    const start = speaker.currentTime + delay;
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(start + length);
  }
}
