// All that the worker runs, and all of it that the page may use too. The classic script holds this
// module once, as a function whose text is the worker: so page code imports these from here only.
export { wrap } from 'comlink';
export { REFUSALS, fillIn } from '../game/refusals.js';
export { freezeState } from '../game/state.js';
export { makeMarks, parseMarks } from '../notation/marks.js';
export { MAX_RECORD_BYTES, assertRecordFits } from '../notation/record-limits.js';
export { makeRules } from '../notation/rule-sets.js';
export { SigaError, quote } from '../notation/siga-error.js';
export { makeSquare, parseSize, parseSquare } from '../notation/squares.js';
export { toError, toFailure } from './protocol.js';
export { serve } from './service.js';
export { factsOf } from './table.js';
