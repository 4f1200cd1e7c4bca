import { download } from '../download.js';
import type { Say } from '../messages/translator.js';
import type { Options } from '../options.js';
import type { Store } from '../store.js';
import { rulesInWords } from '../view/rules.js';
import type { Commands } from './commands.js';
import type { Notices } from './notices.js';
import type { Sheets } from './sheets.js';

interface MenuNeeds {
  store: Store;
  options: Options;
  sheets: Sheets;
  notices: Notices;
  say: Say;
  record(): Promise<string>;
}

/** What every board's menu has after its mode's own commands. */
export function commonCommands(
  { store, options, sheets, notices, say, record }: MenuNeeds,
  mayExport: boolean,
): Commands {
  const { orientation, sound } = options.settings;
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
  const showRules = (): void =>
    sheets.show({
      name: 'rules',
      content: () => ({ list: rulesInWords(store.snapshot, say), commands: [{ name: 'close', run: sheets.close }] }),
    });
  return [
    mayExport && { name: 'copy', run: copy, thinks: true },
    mayExport && { name: 'export', label: say('download'), run: async () => download('game.siga', await record()) },
    { name: 'flip', run: () => options.choose({ orientation: orientation === 'normal' ? 'flipped' : 'normal' }) },
    { name: 'sound', isOn: sound === 'on', run: () => options.choose({ sound: sound === 'on' ? 'off' : 'on' }) },
    { name: 'rules', run: showRules },
  ];
}
