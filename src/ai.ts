/**
 * The computer player, with no DOM: for Node, workers and servers.
 * @module siga-board/ai
 */
export { type Choice, type ChoiceOptions, type Progress, chooseAction } from './ai/choose-action.js';
export { type AnalysisOptions, analyse } from './ai/analyse.js';
export type { ReviewOptions } from './ai/hindsight.js';
export { type Mistake, type Review, review } from './ai/review.js';
