import { bestActions } from '../../src/ai/best-actions.ts';

export const best = async (game, question) => (await bestActions(game, question))[0];
