import { type Mark, makeMarks } from '../../notation/marks.js';
import { PHASES, PLAYERS } from '../../notation/positions.js';
import { type BoardPhase, EMPTY, PLACING, type Side } from '../../rules/position.js';
import type { Snapshot } from '../../worker/snapshot.js';
import { download } from '../download.js';
import { emit } from '../events.js';
import type { Job } from '../job.js';
import type { Command, Field } from '../parts/commands.js';
import { type Draft, TOOLS, type Tool, applyTool, draftOf, hasNoStones, positionOf } from './draft.js';
import type { Look, Mode } from './mode.js';
import type { ModeNeeds } from './needs.js';
import { editor } from '../messages/en/editor.js';
import { bringEnglish } from '../messages/translator.js';

bringEnglish(editor);

type Needs = Pick<ModeNeeds, 'host' | 'store' | 'words' | 'user' | 'source' | 'turns' | 'study' | 'detour' | 'toSvg'>;

/** Setting up stones, the player, the phase and marks, and trying the position against the computer. */
export function create({ host, store, words, user, source, turns, study, detour, toSvg }: Needs): Mode {
  const { say } = words;
  let tool: Tool = 'black';
  /** Kept from the first edit until the board changes in any other way. */
  let edited: Draft | undefined;
  let isShowingDraft = false;
  let attributeMarks: Mark[] = [];

  /** The attribute has the side and the phase as the author set them, and the snapshot as the engine reads them. */
  const draftAt = ({ position, marks }: Snapshot): Draft =>
    edited ?? draftOf(source.writtenPosition || position, [...attributeMarks, ...marks]);

  /** Puts the draft on the board, in the place of any game that was tried from it. */
  async function showDraft(job: Job): Promise<{ position: string; marks: string }> {
    const snapshot = store.snapshot as Snapshot;
    const draft = draftAt(snapshot);
    const shown = { position: positionOf(draft, snapshot.rules), marks: makeMarks(draft.marks) };
    const update = await job.open({ ...shown, rules: snapshot.rulesText, mayBeUnplayable: true });
    isShowingDraft = true;
    job.show(update);
    isShowingDraft = false;
    return shown;
  }

  async function edit(job: Job, change: (draft: Draft) => unknown): Promise<void> {
    if (!store.snapshot) return;
    change((edited = draftAt(store.snapshot)));
    emit(host, 'siga-edit', { ...(await showDraft(job)), problem: store.snapshot.problem?.message ?? null });
  }

  function fieldsOf(draft: Draft): Field[] {
    const phases = PHASES.map((phase, index) => ({ value: String(index), text: say(`phase-${phase}`) }));
    const isEmpty = hasNoStones(draft);
    return [
      {
        name: 'next-player',
        label: say('next-player'),
        options: PLAYERS.map((player, index) => ({ value: String(index), text: say(player) })),
        value: String(draft.side),
        choose: (value, job) => edit(job, (next) => (next.side = Number(value) as Side)),
      },
      {
        name: 'phase',
        label: say('phase'),
        options: isEmpty ? [phases[PLACING]] : phases,
        value: String(isEmpty ? PLACING : draft.phase),
        choose: (value, job) => edit(job, (next) => (next.phase = Number(value) as BoardPhase)),
      },
    ];
  }

  function toolCommand(name: Tool): Command {
    const run = (job: Job): unknown => {
      tool = name;
      user.select('');
      return study.rival && showDraft(job);
    };
    return { name, run, isOn: name === tool && !study.rival };
  }

  function whileSettingUp({ problem, game }: Snapshot, draft: Draft): Look {
    const status = problem ? `${say('unplayable')} ${words.explain(problem)}` : say('playable');
    const playHere = (job: Job): Promise<void> => {
      edited = draft;
      return study.playOn(job);
    };
    const analyse = detour.closeCommand() && { ...detour.command('analysis'), isPrimary: true };
    return {
      status: user.selected ? say('arrow-to') : status,
      tone: '',
      isSettingUp: true,
      marks: draft.marks,
      prompt: [analyse || (game && !game.state.outcome && { name: 'play-here', run: playHere })],
    };
  }

  const mode: Mode = {
    fault: () => undefined,
    roles: () => ({ ...study.roles([]), invites: true, keysStep: false }),
    look({ choices }) {
      const snapshot = store.snapshot as Snapshot;
      const marks = source.marks();
      if (edited && makeMarks(marks) !== makeMarks(attributeMarks)) edited.marks = marks;
      attributeMarks = marks;
      const draft = draftAt(snapshot);
      const clear = (next: Draft): unknown => Object.assign(next, { cells: next.cells.fill(EMPTY), marks: [] });
      return {
        ...(study.rival
          ? { marks: [], prompt: [turns.passCommand(mode, choices) ?? { name: 'back', run: showDraft }] }
          : whileSettingUp(snapshot, draft)),
        hidesRecord: true,
        fields: fieldsOf(draft),
        position: positionOf(draft, snapshot.rules),
        bar: TOOLS.map(toolCommand),
        menu: [
          detour.closeCommand() || detour.command('analysis'),
          { name: 'clear', run: (job) => edit(job, clear) },
          { name: 'export', label: say('download'), run: async () => download('siga.svg', await toSvg()) },
        ],
      };
    },
    follow() {
      if (!isShowingDraft && !study.rival) edited = undefined;
    },
    async takesTap(job, square) {
      if (study.rival) return false;
      const from = user.selected;
      if (tool === 'arrow' && (!from || from === square)) user.select(from ? '' : square);
      else await edit(job, (draft) => applyTool(draft, tool, square, from));
      return true;
    },
    play: (job, action, by) => (by === 'api' ? job.by(by).play(action) : job.by(by).tryAction(action)),
    undo: (job) => job.commands.undo(study.rival),
    redo: (job) => job.commands.redo(study.rival),
    proceed: (game, signal) => turns.take(mode, game, signal),
  };
  return mode;
}
