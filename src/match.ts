/**
 * Defines `<siga-match>`, which needs `<siga-board>` to be defined too. Importing it on a server is safe.
 * @module siga-board/match
 */
import { SigaMatch } from './match/siga-match.js';

export { SigaMatch };
export type { Connection } from './match/match.js';
export type { SigaMatchEventMap } from './match/siga-match.js';

if (globalThis.customElements && !customElements.get('siga-match')) customElements.define('siga-match', SigaMatch);
