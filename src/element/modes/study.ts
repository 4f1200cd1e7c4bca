import { type Player, otherPlayer } from '../../game/state.js';
import type { Settings } from '../../notation/settings.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import type { ActionSource } from '../events.js';
import type { Change } from '../store.js';
import type { Button } from '../views/buttons.js';
import { Mode } from './mode.js';

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** A mode in which a record is studied: stepped through, and tried in. Nothing here changes its lines. */
export abstract class StudyMode extends Mode {
  /** The computer's side while the reader plays on from some place. */
  protected rival?: Player;

  override get computer(): Settings['ai'] {
    return this.rival ?? 'none';
  }

  /** A reader who has only gone to a place is looking at it. */
  protected override get isPaused(): boolean {
    const { cause, source } = this.store.change;
    const isPlaying =
      (source && source !== 'replay') || (this.rival && (cause === 'undo' || !this.store.game?.canRedo));
    return !isPlaying;
  }

  override follow(change: Change): void {
    super.follow(change);
    if (['open', 'play', 'returnToMainLine', 'showEnd', 'showPly', 'removeTry'].includes(change.cause))
      this.rival = undefined;
  }

  /** Within a job. */
  protected tryAction(action: string, source: ActionSource): Promise<void> {
    return this.store.apply(this.store.commands.tryAction(action), source);
  }

  /** Within a job: the reader takes the side that acts, and the computer answers. All of it is a try. */
  async playOn(): Promise<void> {
    const { store, say } = this;
    if (isConceded(store.game)) await store.apply(store.commands.undo());
    const { player } = store.requireGame().state;
    this.rival = otherPlayer(player);
    this.notices.show(() => `${say('you-play', { player })}. ${this.status(store.game)}`);
  }

  /** Left and right step through the record, except where the reader needs them to get about the grid. */
  protected stepOf({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): number {
    const { selected, byKeyboard } = this.hand;
    return shiftKey || altKey || ctrlKey || metaKey || this.rival || (selected && byKeyboard)
      ? 0
      : (KEY_STEPS[key] ?? 0);
  }

  /** Against the rival, Back and Forward go by the reader's own decisions. */
  protected stepButton(name: 'first' | 'back' | 'forward' | 'last', game?: GameSnapshot): Button {
    const isBack = name === 'first' || name === 'back';
    const plies = (isBack ? -1 : 1) * (name === 'first' || name === 'last' ? Infinity : 1);
    const go = (): Promise<void> =>
      this.rival && plies === -1 ? this.undo() : this.rival && plies === 1 ? this.redo() : this.step(plies);
    const canGoBack = plies === -1 && this.rival ? game?.canUndo[this.rival] : game?.state.ply;
    return { name, press: () => this.navigate(go), isDisabled: !(isBack ? canGoBack : game?.canRedo) };
  }

  protected returnButton(game?: GameSnapshot): Button | false {
    const press = (): void => this.navigate(() => this.store.apply(this.store.commands.returnToMainLine()));
    return !!(game?.showsBranch || this.rival) && { name: 'return', press };
  }

  protected playOnButton(game?: GameSnapshot): Button | false {
    const mayPlayOn = this.choices().length > 0 || isConceded(game);
    return mayPlayOn && !this.rival && { name: 'play-on', press: () => this.navigate(() => this.playOn()) };
  }

  protected analysisButton(): Button {
    return { name: 'analysis', press: () => this.options.choose({ mode: 'analysis' }) };
  }

  protected removeTryButton(game?: GameSnapshot): Button | false {
    const press = (): void => this.navigate(() => this.store.apply(this.store.commands.removeTry()));
    return !!game?.showsTry && { name: 'remove-try', press };
  }
}

/** Whether the players stopped in a position that could be played on. */
function isConceded(game?: GameSnapshot): boolean {
  return ['resignation', 'agreement', 'timeout'].includes(game?.state.outcome?.reason ?? '');
}
