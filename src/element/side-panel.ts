import { exportButtons, menuButton } from './controllers/menu.js';
import type { Notices } from './controllers/notices.js';
import type { Options } from './controllers/options.js';
import type { SavedGame } from './controllers/saved-game.js';
import type { Sheets } from './controllers/sheets.js';
import type { Source } from './controllers/source.js';
import type { Translator } from './messages/translator.js';
import type { Mode, Panels } from './modes/mode.js';
import { promises } from './markup.js';
import type { Store } from './store.js';
import { visible } from './views/buttons.js';
import type { Side } from './views/side.js';
import { describeAction } from './views/status.js';

interface SideNeeds {
  store: Store;
  options: Options;
  sheets: Sheets;
  notices: Notices;
  words: Translator;
  saved: Pick<SavedGame, 'trouble' | 'overwrite'>;
  source: Pick<Source, 'markup'>;
}

/** Which of a mode's panels stand under the board, as `controls` and `hide` allow, and with what else. */
export function sideOf(
  mode: Mode,
  panels: Panels,
  { store, options, sheets, notices, words, saved, source }: SideNeeds,
): Side {
  const { say, pageLanguage: language } = words;
  const { game, snapshot, change } = store;
  const { controls, hide } = options.settings;
  const isBare = controls === 'none';
  const isFull = controls === 'full';
  const last = game?.last ? describeAction(game.last, say) : '';
  const hasComments = options.settings.mode === 'puzzle' || (game?.hasComments ?? promises(source.markup, /\{/));
  const showsComment = !isBare && hasComments && panels.comment !== undefined;
  const showsMoves = isFull && panels.showsRecord && !hide.includes('moves');
  const menu = menuButton({ store, options, sheets, say }, () => {
    const { menu: items = [], showsRecord } = mode.panels(store.game);
    return [...items, ...(showsRecord ? exportButtons(store, notices, say) : [])];
  });
  const show = (index: number): void => mode.navigate(() => mode.travel(store.commands.showEntry(index)));
  const trouble = isBare ? undefined : saved.trouble;
  return {
    isLive: !!snapshot,
    isBare,
    status: notices.text ?? mode.status(game),
    tone: notices.text ? 'notice' : mode.tone,
    spoken: last && !change.played ? say('position-after', { action: last }) : last,
    prompt: visible(panels.prompt, hide),
    comment: showsComment ? { text: panels.comment ?? '', instead: last, language } : undefined,
    panel: isBare ? undefined : panels.panel,
    buttons: visible([...(panels.buttons ?? []), isFull && menu], hide),
    moves: showsMoves ? { moves: game?.moves ?? [], present: game?.present ?? 0, language, show } : undefined,
    warning: trouble && {
      text: say(trouble),
      buttons: trouble === 'save-apart' ? [{ name: 'save-over', press: () => saved.overwrite() }] : [],
    },
    sheet: sheets.sheet,
    closeSheet: sheets.close,
  };
}
