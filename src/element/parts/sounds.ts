import { Lazy } from '../../worker/lazy.js';
import type { Options } from '../options.js';
import type { Store } from '../store.js';

// Pitches in hertz, played one after another.
const STONE = [300];
const CAPTURE = [300, 190];
const END = [392, 494, 587];

const tones = new Lazy(() => import('./tones.js'));

/** A quiet knock for each action, and a chime at the end, while `sound` is on. */
export function followWithSounds(store: Store, options: Options): void {
  store.follow(({ cause, played, snapshot, before }) => {
    if (options.settings.sound === 'off' || cause === 'open') return;
    const hasEnded = snapshot?.game?.state.outcome && !before?.state.outcome;
    const pitches = hasEnded ? END : played && (played.captured.length ? CAPTURE : STONE);
    // A sound that cannot be loaded is not worth stopping the game for.
    if (pitches) tones.load().then(({ sound }) => sound(pitches), reportError);
  });
}
