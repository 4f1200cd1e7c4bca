const NOTE_SECONDS = 0.09;

let audio: AudioContext | undefined;

export function sound(pitches: number[]): void {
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
