import { html } from 'lit';
import { download } from '../download.js';
import type { Say } from '../messages/translator.js';
import type { Store } from '../store.js';
import { type Button, type Buttons, textButtons, visible } from '../views/buttons.js';
import { rulesView } from '../views/rules.js';
import type { Notices } from './notices.js';
import type { Options } from './options.js';
import type { Sheets } from './sheets.js';

interface MenuNeeds {
  store: Store;
  options: Options;
  sheets: Sheets;
  say: Say;
}

/** The button for everything that has no place in the main row. A mode's own `items` come first. */
export function menuButton(needs: MenuNeeds, items: () => Buttons): Button {
  const { store, options, sheets, say } = needs;
  const content = (): unknown => {
    const { orientation, sound, hide } = options.settings;
    const rules = (): unknown =>
      html`${rulesView(store.snapshot, say)}<div class="row">${textButtons([{ name: 'close', press: sheets.close }], say)}</div>`;
    const all: Buttons = [
      ...items(),
      { name: 'flip', press: () => options.choose({ orientation: orientation === 'normal' ? 'flipped' : 'normal' }) },
      { name: 'sound', isOn: sound === 'on', press: () => options.choose({ sound: sound === 'on' ? 'off' : 'on' }) },
      { name: 'rules', press: () => sheets.show({ name: 'rules', content: rules }) },
    ];
    // A switch leaves the menu open, to show how it stands.
    const buttons = visible(all, hide).map((item) => ('isOn' in item ? item : sheets.closing(item)));
    return html`<div class="menu">${textButtons(buttons, say)}</div>`;
  };
  return { name: 'menu', isOpen: sheets.sheet?.name === 'menu', press: () => sheets.toggle({ name: 'menu', content }) };
}

/** Copy and Download. */
export function exportButtons(store: Store, notices: Notices, say: Say): Button[] {
  const record = (): Promise<string> => store.jobs.add(() => store.ask().record());
  const copy = async (): Promise<void> => {
    try {
      // Safari allows a write only within the gesture, so the clipboard is given a promise of the text.
      const text = record().then((whole) => new Blob([whole], { type: 'text/plain' }));
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
      notices.show(() => say('copied'));
    } catch {
      notices.show(() => say('copy-failed'));
    }
  };
  return [
    { name: 'copy', press: () => notices.report(copy()) },
    { name: 'download', press: () => notices.report(record().then((text) => download('game.siga', text))) },
  ];
}
