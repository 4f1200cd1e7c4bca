import { svg } from 'lit';
import { DECIDED } from '../../ai/scores.js';
import { spotsOf } from '../../picture/geometry.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import type { AnalysedLine } from '../../worker/thinking.js';
import type { Command } from '../parts/commands.js';
import { actionMarks } from './action-marks.js';
import type { Mode } from './mode.js';
import type { ModeNeeds } from './needs.js';

type Needs = Omit<ModeNeeds, 'notices' | 'sheets' | 'source' | 'hints' | 'toSvg'>;

/** One label for each line that is shown. */
const RANKS = '123';
/** In hundredths of a stone: a smaller lead is called even, and a square that is worse by more has no shade. */
const EVEN = 30;
const SHADED = 50;
const MOST_SHADES = 8;
const LARGEST_SHADE = 3.4;

/** A record in which both sides are the reader's to try, with the computer's opinion of each position. */
export function create(needs: Needs): Mode {
  const { host, store, options, words, user, pace, turns, study, autoplay, detour, opener } = needs;
  const { say } = words;
  let ranking: AnalysedLine[] = [];
  let hasThought = false;

  async function think({ state }: GameSnapshot, signal: AbortSignal): Promise<void> {
    const show = (lines: AnalysedLine[]): void => {
      ranking = lines;
      host.requestUpdate();
    };
    await pace.waitForSight(signal);
    const thinking = store.ask(signal, show).analyse(state.phase === 'place' ? MOST_SHADES : RANKS.length);
    const lines = await Promise.race([thinking, pace.waitForSight(signal, false)]);
    if (!lines) return store.interrupt();
    hasThought = true;
    show(lines);
  }

  /** Who leads by a score of the side that acts, and by how many stones. */
  function leadOf(score: number): { player: 'black' | 'white'; count: string } {
    const player = score >= 0 === (store.game?.state.player === 'black') ? 'black' : 'white';
    return { player, count: Math.abs(score) > DECIDED ? '∞' : (Math.abs(score) / 100).toFixed(1) };
  }

  function verdictOf({ score }: AnalysedLine): string {
    const lead = Math.abs(score);
    return say(lead > DECIDED ? 'wins' : lead < EVEN ? 'start-even' : 'is-ahead', leadOf(score));
  }

  /** A row is there even when empty, so that one that has the focus keeps it. */
  function lineCommand(rank: string, index: number): Command {
    const line = ranking.at(index);
    const choice = store.game?.choices.find(({ action }) => action === line?.action);
    const name = `line-${index + 1}` as const;
    if (!line || !choice) return { name, label: `${rank})`, run: () => undefined, isDisabled: true };
    const { player, count } = leadOf(line.score);
    const moves = line.turns.map(({ turn, actions }) => `${turn}. ${actions.join(' ')}`).join('  ');
    // The mark keeps the notation from joining a name in Arabic.
    const label = `${rank}) ${say(player)}\u200e +${count}  ${moves}`;
    return { name, label, run: (job) => user.act(choice, () => mode.play(job, choice.action, 'user')) };
  }

  /** The better a square, the larger its shade. */
  function shading({ state }: GameSnapshot): unknown {
    return spotsOf(state.size, options.settings.orientation).map(({ square, x, y }) => {
      const line = ranking.find(({ action }) => action === square);
      const shortfall = line ? (ranking[0].score - line.score) / SHADED : 1;
      const radius = LARGEST_SHADE * (1 - shortfall / 2);
      return shortfall < 1 ? svg`<circle cx=${x} cy=${y} r=${radius} fill="#2e9e5b" opacity=".6" />` : '';
    });
  }

  const mode: Mode = {
    savesGame: true,
    stepsAs: 'replay',
    openingPly: () => options.settings.ply ?? 0,
    fault: () => store.snapshot?.problem,
    roles: () => ({ ...study.roles(['black', 'white']), invites: true }),
    look({ choices }, marks) {
      const { game } = store;
      const best = ranking.slice(0, RANKS.length).map(({ action }) => action);
      return {
        task: ranking.length ? verdictOf(ranking[0]) : '',
        isThinking: !hasThought,
        marks: [...marks, ...actionMarks(best, RANKS)],
        overlay: game?.state.phase === 'place' ? shading(game) : undefined,
        lines: [...RANKS].map(lineCommand),
        prompt: [turns.passCommand(mode, choices), !!game?.end.ply && study.returnCommand()],
        bar: [
          study.stepCommand('first', 'replay'),
          study.stepCommand('back', 'replay'),
          !detour.closeCommand() && autoplay.command,
          study.stepCommand('forward', 'replay'),
          study.stepCommand('last', 'replay'),
          detour.closeCommand(),
        ],
        menu: [opener.command(() => detour.begin()), detour.command('set-up'), study.removeTryCommand()],
      };
    },
    // The end of a game has nothing to analyse.
    async enter(job) {
      while (store.game?.state.outcome && store.game.canUndo.none) await job.commands.undo();
    },
    follow() {
      ranking = [];
      hasThought = false;
    },
    play: (job, action, source) => job.by(source).tryAction(action),
    undo: (job) => study.step(job, -1, 'replay'),
    redo: (job) => study.step(job, 1, 'replay'),
    proceed: (game, signal) =>
      Promise.all([
        autoplay.isOn ? autoplay.step(game, signal) : turns.take(mode, game, signal),
        hasThought || game.state.outcome || think(game, signal),
      ]),
  };
  return mode;
}
