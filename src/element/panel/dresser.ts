import { nothing } from 'lit';
import type { Picture } from '../../picture/draw.js';
import type { Translator } from '../messages/translator.js';
import { outlineOf, showsMoveTable } from '../modes/modes.js';
import type { Input } from '../parts/input.js';
import type { Keys } from '../parts/keys.js';
import type { Pace } from '../parts/pace.js';
import type { Sheets } from '../parts/sheets.js';
import type { User } from '../parts/user.js';
import type { Host } from '../host.js';
import type { Store } from '../store.js';
import { PANEL_STYLES } from '../styles/panel-styles.js';
import { adoptStyles } from '../styles/styles.js';
import { describeStanding, inSentences } from '../view/questions.js';
import type { Facts } from '../view/view-of.js';
import type { Panel, View } from '../view/view.js';
import type { Dressing } from '../views/frame.js';
import { dueClass, gridOf } from './grid.js';
import { revealPresentMove } from './move-list.js';
import { type Intents, panelView } from './panel.js';
import { evaluationView, seatView } from './players.js';
import { Speech } from './speech.js';

interface DresserNeeds {
  host: Host;
  store: Pick<Store, 'change'>;
  words: Pick<Translator, 'say' | 'pageLanguage'>;
  user: Pick<User, 'ahead'>;
  pace: Pick<Pace, 'inSight'>;
  sheets: Pick<Sheets, 'sheet' | 'close'>;
  keys: Keys;
  input: Pick<Input, 'cursor' | 'dragged' | 'droppedOn'>;
  intents: Intents;
}

/** Puts the grid's states and the panel around a picture. The panel gets the view, and nothing else of the game. */
export class Dresser {
  readonly #needs: DresserNeeds;
  readonly #speech = new Speech();
  #revealed?: string | null;

  constructor(needs: DresserNeeds) {
    this.#needs = needs;
  }

  dress(view: View, { snapshot: { game }, settings, roles, look }: Facts, picture: Picture): Dressing {
    const { host, store, words, user, pace, sheets, keys, input, intents } = this.#needs;
    const { say } = words;
    const { title, heading, seats } = view.panel as Panel;
    const { ahead } = user;
    const bare = {
      classes: [],
      seats: [],
      evaluation: nothing,
      title,
      heading,
      panel: nothing,
      onKey: keys.onKey,
    };
    if (outlineOf(settings).shape === 'picture') return bare;

    adoptStyles(host.shadowRoot as ShadowRoot, PANEL_STYLES);
    this.#speech.follow(view, say);
    // Measuring waits for the frame, when the browser has to lay the page out anyway.
    if (view.moves.length && view.present !== this.#revealed)
      requestAnimationFrame(() => revealPresentMove(host.shadowRoot as ShadowRoot));
    this.#revealed = view.present;
    const play = {
      choices: ahead ? [] : roles.choices,
      lastTurn: game?.lastTurn ?? [],
      held: ahead ? '' : input.dragged || (view.selected ?? ''),
      isDragged: !ahead && !!input.dragged,
      droppedOn: input.droppedOn,
      ahead,
      animated: ahead ?? (pace.inSight ? store.change.played : undefined),
    };
    const grid = gridOf(picture, play, say);
    const isBare = settings.controls === 'none';
    return {
      ...bare,
      classes: [
        dueClass(play),
        game?.isTry ? 'trying' : '',
        roles.invites ? '' : 'at-rest',
        look.isSettingUp ? 'setting-up' : '',
      ],
      grid: {
        ...grid,
        summary: inSentences([describeStanding(view, say), keys.basics, say('keys-hint')]),
        cursor: input.cursor,
        overlay: [look.overlay, grid.overlay],
      },
      seats: seats.map((seat, index) => seatView(seat, index ? 'below' : 'above', isBare, say)),
      evaluation: evaluationView(view.prospects, settings.evaluation === 'shown', say),
      panel: panelView(
        view,
        { ...intents, type: keys.type, closeSheet: sheets.close },
        {
          isBare,
          hasMoveTable: showsMoveTable(settings),
          language: words.pageLanguage,
          said: this.#speech.said,
          keys: keys.help,
          form: sheets.sheet?.form?.(),
        },
        say,
      ),
    };
  }
}
