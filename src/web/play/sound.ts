import type { Cue } from '../boards/board.ts';
import { preferences } from './preferences.ts';

/** A pitch in Hz, the pitch that it slides to, and its start and length in seconds. */
type Note = readonly [from: number, to: number, start: number, length: number];

interface Sound {
  readonly wave: OscillatorType;
  readonly loudness: number;
  readonly notes: readonly Note[];
}

const tune = (pitches: readonly number[], gap: number, length: number): Note[] =>
  pitches.map((pitch, index) => [pitch, pitch, index * gap, length]);

/** They are made on the spot, so the app carries no sound files. */
const SOUNDS: Readonly<Record<Cue, Sound>> = {
  step: { wave: 'triangle', loudness: 0.35, notes: [[190, 120, 0, 0.06]] },
  bump: { wave: 'triangle', loudness: 1, notes: [[130, 60, 0, 0.14]] },
  rush: { wave: 'sine', loudness: 0.6, notes: [[240, 760, 0, 0.18]] },
  hit: { wave: 'square', loudness: 0.25, notes: [[260, 110, 0, 0.08]] },
  hurt: { wave: 'sawtooth', loudness: 0.35, notes: [[170, 70, 0, 0.18]] },
  warning: { wave: 'triangle', loudness: 0.7, notes: tune([220, 233], 0.14, 0.22) },
  gold: { wave: 'sine', loudness: 0.5, notes: tune([988, 1319], 0.06, 0.16) },
  magic: { wave: 'sine', loudness: 0.55, notes: tune([523, 740, 1047, 1480], 0.06, 0.25) },
  turn: { wave: 'sine', loudness: 0.6, notes: tune([587, 784], 0.1, 0.22) },
  won: { wave: 'triangle', loudness: 0.9, notes: tune([392, 523, 659, 784, 1047], 0.11, 0.5) },
  lost: { wave: 'triangle', loudness: 0.9, notes: tune([311, 262, 208, 156], 0.2, 0.55) },
  even: { wave: 'triangle', loudness: 0.8, notes: tune([392, 523], 0.16, 0.45) },
};

const VOLUME = 0.09;

let speakers: AudioContext | undefined;

export function playSound(cue: Cue): void {
  // Browsers refuse sound until the page has been touched.
  if (preferences().isMuted || navigator.userActivation?.hasBeenActive === false) return;
  speakers ??= new AudioContext();
  if (speakers.state === 'suspended') void speakers.resume();
  const { wave, loudness, notes } = SOUNDS[cue];
  for (const [from, to, start, length] of notes) {
    const [begins, ends] = [speakers.currentTime + start, speakers.currentTime + start + length];
    const tone = new OscillatorNode(speakers, { type: wave });
    const swell = new GainNode(speakers, { gain: 0 });
    tone.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
    swell.gain.setValueAtTime(0, begins).linearRampToValueAtTime(VOLUME * loudness, begins + 0.008);
    swell.gain.exponentialRampToValueAtTime(0.0001, ends);
    tone.connect(swell).connect(speakers.destination);
    tone.start(begins);
    tone.stop(ends);
  }
}
