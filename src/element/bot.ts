import type { State } from '../game/state.js';

/** A page's own player. It is given the state, and answers with an action. `signal` aborts once none is wanted. */
export type Bot = (state: State, options: { signal: AbortSignal }) => string | PromiseLike<string>;
