import type { Store } from '../store.js';
import type { Options } from '../options.js';

// Pitches in hertz, played one after another.
const STONE = [300];
const CAPTURE = [300, 190];
const END = [392, 494, 587];
const NOTE_SECONDS = 0.09;

let audio: AudioContext | undefined;

/** A quiet knock for each action, and a chime at the end, while `sound` is on. */
export function followWithSounds(store: Store, options: Options): void {
  store.follow(({ cause, played, snapshot, before }) => {
    if (options.settings.sound === 'off' || cause === 'open') return;
    if (snapshot?.game?.state.outcome && !before?.state.outcome) sound(END);
    else if (played) sound(played.captured.length ? CAPTURE : STONE);
  });
}

function sound(pitches: number[]): void {
  const context = (audio ??= new AudioContext());
  // Until the user has touched the page, notes would pile up and sound all at once.
  if (context.state !== 'running' && !navigator.userActivation?.hasBeenActive) return;
  context.resume().catch(() => undefined);
  pitches.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context, { gain: 0.15 });
    volume.gain.setTargetAtTime(0, start, NOTE_SECONDS / 3);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  });
}
