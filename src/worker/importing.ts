import { type Imported, type Setup, importText, withSetup } from '../game/import-text.js';
import { listGames } from '../notation/record/list-games.js';

/** Imports a text, once any `setup` is written into it. A file of many games is left as it is. */
export function importPasted(given: string, rules?: string, setup?: Setup): Imported & { text: string } {
  const text = setup ? withSetup(given, setup) : given;
  return { text, ...(listGames(text).length > 1 ? { record: text, problems: [] } : importText(text, { rules })) };
}
