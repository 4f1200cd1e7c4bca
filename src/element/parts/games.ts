import { Lazy } from '../../worker/lazy.js';
import type { Host } from '../host.js';
import type { Say } from '../messages/translator.js';
import { PANEL_STYLES } from '../styles/panel-styles.js';
import { adoptStyles } from '../styles/styles.js';
import type { Command } from './commands.js';
import type { Sheets } from './sheets.js';
import type { Source } from './source.js';

interface GamesNeeds {
  host: Host;
  source: Pick<Source, 'games' | 'shownGame'>;
  sheets: Sheets;
  say: Say;
}

const listCode = new Lazy(() => import('../panel/game-list.js'));

/** Lets the user choose from a file of many games. */
export class Games {
  readonly #needs: GamesNeeds;
  #filter = '';

  constructor(needs: GamesNeeds) {
    this.#needs = needs;
  }

  get command(): Command | false {
    const { source, say } = this.#needs;
    const values = { number: source.shownGame, count: source.games.length };
    return values.count > 1 && { name: 'games', label: say('game-of', values), run: this.showSheet, isLesser: true };
  }

  readonly showSheet = async (): Promise<void> => {
    const { sheets } = this.#needs;
    await listCode.load();
    sheets.show({ name: 'games', content: () => ({ commands: [sheets.cancel] }), form: this.list });
  };

  readonly list = (): unknown => {
    const { host, source, sheets, say } = this.#needs;
    const { games, shownGame: shown } = source;
    if (games.length < 2) return undefined;
    if (!listCode.part) return void listCode.load().then(() => host.requestUpdate(), reportError);
    // Beside a fault the list stands with no panel, which would have brought these.
    adoptStyles(host.shadowRoot as ShadowRoot, PANEL_STYLES);
    return listCode.part.gameList({ games, shown, filter: this.#filter }, say, {
      filter: (words) => {
        this.#filter = words;
        host.requestUpdate();
      },
      choose: (number) => {
        sheets.close();
        Object.assign(host, { game: number });
      },
    });
  };
}
