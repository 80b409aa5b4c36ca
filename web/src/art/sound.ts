/** The table's sounds, synthesised with Web Audio, and its vibrations. Both obey the settings. */

import { settings } from "../settings/settings.svelte.ts";

/** Card on cloth: a burst of noise through a band that slides between two pitches. */
type Rustle = { at: number; length: number; gain: number; band: [from: number, to: number] };
/** A softly struck note. */
type Note = { at: number; length: number; gain: number; pitch: number };

function slide(at: number, length: number, from: number, to: number, gain = 0.5): Rustle {
  return { at, length, gain, band: [from, to] };
}

function tune(pitches: number[], step: number, length: number, gain = 0.16): Note[] {
  return pitches.map((pitch, index) => ({ at: index * step, length, gain, pitch }));
}

const SOUNDS = {
  deal: [0, 1, 2, 3, 4, 5].map((card) => slide(card * 0.07, 0.06, 3400 - card * 120, 1900, 0.4)),
  card: [slide(0, 0.08, 2600, 1100, 0.7), ...tune([150], 0, 0.06, 0.18)],
  beat: [slide(0, 0.06, 3400, 1400, 0.9), ...tune([115], 0, 0.09, 0.3)],
  transfer: [slide(0, 0.2, 900, 3200), slide(0.17, 0.07, 2600, 1200, 0.6)],
  take: [slide(0, 0.18, 1900, 800), slide(0.12, 0.22, 1400, 500)],
  discard: [slide(0, 0.32, 700, 2400, 0.45)],
  turn: tune([659, 880], 0.08, 0.3, 0.07),
  refuse: tune([196, 165], 0.09, 0.12, 0.22),
  win: tune([523, 659, 784, 1047], 0.11, 0.7),
  lose: tune([392, 349, 311, 262], 0.19, 0.6, 0.13),
  promotion: tune([392, 523, 659, 784, 659, 784, 1047], 0.13, 0.8),
} satisfies Record<string, (Rustle | Note)[]>;

const VIBRATIONS = { turn: [18], refuse: [25, 50, 25], win: [40, 60, 40, 60, 120] };

export type Sound = keyof typeof SOUNDS;

let audio: { context: AudioContext; noise: AudioBuffer } | undefined;

/** Browsers refuse sound and vibration, with a warning, until the player has touched the page. */
function allowed(): boolean {
  return navigator.userActivation.hasBeenActive;
}

function openAudio(): NonNullable<typeof audio> {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, noise };
}

function play(part: Rustle | Note, { context, noise }: NonNullable<typeof audio>): void {
  const start = context.currentTime + part.at;
  const end = start + part.length;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(part.gain * settings.volume, start + part.length / 15);
  envelope.gain.exponentialRampToValueAtTime(0.0005, end);
  envelope.connect(context.destination);

  let source: AudioScheduledSourceNode;
  if ("pitch" in part) {
    source = new OscillatorNode(context, { type: "triangle", frequency: part.pitch });
    source.connect(envelope);
  } else {
    const band = new BiquadFilterNode(context, { type: "bandpass", Q: 0.9 });
    band.frequency.setValueAtTime(part.band[0], start);
    band.frequency.exponentialRampToValueAtTime(part.band[1], end);
    // No two cards sound quite alike.
    source = new AudioBufferSourceNode(context, { buffer: noise, detune: Math.random() * 400 });
    source.connect(band).connect(envelope);
  }
  source.start(start);
  source.stop(end);
}

/** WebKit starts sound only inside a tap, and stops it again when the app is left or a call comes. */
export function wakeSound(): void {
  if (!settings.sound || settings.volume <= 0 || !allowed()) return;
  try {
    audio ??= openAudio();
    if (audio.context.state !== "running") audio.context.resume().catch(() => undefined);
  } catch {
    // A device without sound plays on in silence.
  }
}

export function playSound(sound: Sound): void {
  if (!settings.sound || settings.volume <= 0 || document.hidden) return;
  wakeSound();
  if (audio) for (const part of SOUNDS[sound]) play(part, audio);
}

export function vibrate(pattern: keyof typeof VIBRATIONS): void {
  if (settings.vibration && allowed()) navigator.vibrate?.(VIBRATIONS[pattern]);
}
