import { SigaError, quote } from '../../notation/siga-error.js';
import type { Mark } from '../../notation/marks.js';
import type { Snapshot } from '../../worker/snapshot.js';
import type { Job } from '../job.js';
import type { Translator } from '../messages/translator.js';
import type { Look, Mode, Roles } from '../modes/mode.js';
import type { Options } from '../options.js';
import type { Host } from '../host.js';
import type { Store } from '../store.js';
import { type Facts, type Places, viewOf } from '../view/view-of.js';
import { type View, frozen } from '../view/view.js';
import { type Command, type Commands, offered } from './commands.js';
import type { Evaluation } from './evaluation.js';
import type { Games } from './games.js';
import type { Notices } from './notices.js';
import type { SavedGame } from './saved-game.js';
import type { Sheets } from './sheets.js';
import type { User } from './user.js';

interface PresenterNeeds {
  host: Host;
  store: Store;
  options: Options;
  words: Translator;
  user: Pick<User, 'selected'>;
  notices: Notices;
  sheets: Sheets;
  saved: Pick<SavedGame, 'warning' | 'otherGameCommand'>;
  evaluation: Pick<Evaluation, 'prospects'>;
  games: Pick<Games, 'command'>;
  mode(): Mode;
  /** The attribute's, the position's and a hint's. */
  marks(): Mark[];
  /** What every menu has. */
  common(mayExport: boolean): Commands;
  /** Tries again to load what could not be. */
  reload(job: Job): unknown;
}

/**
 * Gathers the facts that the view is made from, and finds the command or the field that a name in the view stands for.
 */
export class Presenter {
  view: View | null = null;
  /** What `view` was made from. */
  facts?: Facts;
  readonly #needs: PresenterNeeds;
  #viewText = '';

  constructor(needs: PresenterNeeds) {
    this.#needs = needs;
  }

  /** `view` stays the same object until something in it changes. */
  update(snapshot: Snapshot | undefined): void {
    this.facts = snapshot && this.#gather(snapshot);
    const text = JSON.stringify(this.facts ? viewOf(this.facts, this.#needs.words.say) : null);
    if (text !== this.#viewText) this.view = frozen(JSON.parse((this.#viewText = text)) as View | null);
  }

  /** Runs a command when its turn comes. One that thinks lets the next job go ahead meanwhile. */
  async run(name: string, isStrict?: boolean): Promise<void> {
    const { host, store, sheets } = this.#needs;
    const started = await store.queue(async (job) => {
      const { places } = this.#current();
      const command = Object.values(places)
        .flat()
        .find((one) => one.name === name);
      if (!command || command.isDisabled) {
        // A second press may come before the first has taken the button away.
        if (!isStrict) return {};
        throw new SigaError('bad-argument', `The command ${quote(name)} is not enabled`);
      }
      // A switch leaves the menu open, to show how it stands.
      if (places.sheet.includes(command) && command.isOn === undefined) sheets.close();
      const done = command.run(job);
      return command.thinks ? { done } : { done: await done };
    });
    await started.done;
    host.renderNow();
  }

  /** Picks a value in one of the view's fields, or a ply in its graph. */
  choose(name: string, value: string): Promise<unknown> {
    return this.#needs.store.queue((job) => {
      const { look, sheet } = this.#current();
      const field = [...(sheet?.fields ?? []), ...(look.fields ?? [])].find((one) => one.name === name);
      return field ? field.choose(value, job) : look.graph?.show(job, Number(value));
    });
  }

  #current(): Facts {
    const { store, mode } = this.#needs;
    if (!store.snapshot || mode().fault()) store.requireGame();
    return this.#gather(store.snapshot as Snapshot);
  }

  #gather(snapshot: Snapshot): Facts {
    const { host, store, options, words, user, notices, sheets, saved, evaluation, mode } = this.#needs;
    const roles: Roles = mode().roles();
    const marks = this.#needs.marks();
    const look = mode().look(roles, marks);
    const missing = notices.missingPart ?? words.failure;
    const sheet = sheets.sheet && { ...sheets.sheet.content(), name: sheets.sheet.name };
    return {
      snapshot,
      settings: options.settings,
      roles,
      look,
      places: this.#place(look, sheet, !!missing),
      marks: look.marks ?? marks,
      names: { black: String(host.blackName ?? ''), white: String(host.whiteName ?? '') },
      selected: user.selected,
      notice: missing ? words.explain(missing) : notices.text,
      warning: saved.warning?.key,
      sheet,
      prospects: options.settings.evaluation === 'shown' ? evaluation.prospects : null,
      isPlayed: !!store.change.played,
    };
  }

  #place(look: Look, sheet: Facts['sheet'], isPartMissing: boolean): Places {
    const { options, sheets, saved, games, common, reload } = this.#needs;
    const { hide, controls } = options.settings;
    const menu = offered([...(look.menu ?? []), saved.otherGameCommand, ...common(!look.hidesRecord)], hide);
    const menuCommand: Command = {
      name: 'menu',
      isOpen: sheet?.name === 'menu',
      run: () => sheets.toggle({ name: 'menu', content: () => ({ commands: [] }) }),
    };
    return {
      sheet: sheet?.name === 'menu' ? menu : offered(sheet?.commands, []),
      prompt: offered(
        isPartMissing ? [{ name: 'retry', run: reload, isPrimary: true }] : [...(look.prompt ?? []), games.command],
        hide,
      ),
      bar: offered([...(look.bar ?? []), controls === 'full' && menuCommand], hide),
      lines: offered(look.lines, hide),
      warning: offered([saved.warning?.command], hide),
      menu,
    };
  }
}
