import { type Player, otherPlayer } from '../../game/state.js';
import { type Mark, makeMarks } from '../../notation/marks.js';
import { type Settings, covers } from '../../notation/settings.js';
import { stonesPerSide } from '../../rules/squares.js';
import type { GameSnapshot, Snapshot } from '../../worker/snapshot.js';
import type { MessageKey, Say } from '../messages/translator.js';
import type { Look, Roles } from '../modes/mode.js';
import type { Command, Field } from '../parts/commands.js';
import type { SheetContent } from '../parts/sheets.js';
import { describeTurn } from './last-turn.js';
import { rulesInWords } from './rules.js';
import { statusOf } from './status.js';
import type { Panel, PanelButton, PanelField, Seat, View } from './view.js';

/** The commands that are offered now, by where their buttons stand. */
export type Places = Record<'sheet' | 'prompt' | 'bar' | 'lines' | 'warning' | 'menu', Command[]>;

/** All that a view is made from. */
export interface Facts {
  snapshot: Snapshot;
  settings: Settings;
  roles: Roles;
  look: Look;
  places: Places;
  marks: Mark[];
  names: Record<Player, string>;
  selected: string;
  /** A passing notice, which comes before a verdict. */
  notice?: string;
  warning?: MessageKey;
  sheet?: SheetContent & { name: MessageKey };
  prospects: number | null;
  /** Whether an action led here, rather than a jump. */
  isPlayed: boolean;
}

export function viewOf(facts: Facts, say: Say): View {
  const { snapshot, roles, look, places, notice } = facts;
  const { game } = snapshot;
  const status = look.status ?? (game ? statusOf(game, roles, say) : '');
  const moves = game?.moves ?? [];
  // An open sheet's answer has the name of the command that asked.
  const commands = Object.values(places)
    .flat()
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index);
  return {
    status,
    notice: notice ?? look.verdict ?? '',
    lastTurn: describeTurn(game?.lastTurn ?? [], say),
    comment: look.comment ?? game?.comment ?? '',
    marks: makeMarks(facts.marks),
    selected: facts.selected || null,
    actions: roles.choices.map(({ action, captured }) => ({ action, captured })),
    moves: look.hidesRecord ? moves.filter(({ id }) => game?.way.includes(id)) : moves,
    present: game?.present ?? null,
    commands: commands
      .map((command) => buttonOf(command, say))
      .map(({ name, label, enabled }) => ({ name, label, enabled })),
    prospects: facts.prospects,
    panel: panelOf(facts, say),
  };
}

function panelOf(facts: Facts, say: Say): Panel {
  const { snapshot, settings, roles, look, places, sheet, warning } = facts;
  const { game } = snapshot;
  const { controls } = settings;
  const buttons = (commands: Command[], hasLesser: boolean = true): PanelButton[] =>
    commands.filter(({ isLesser }) => hasLesser || !isLesser).map((command) => buttonOf(command, say));
  const { progress = 0, prospects = [], mistakes = [], ply = 0 } = look.graph ?? {};
  const isFresh = !game?.moves.length && !game?.comment && !look.task && !settings.hide.includes('rules');
  const actor = game?.state.outcome ? undefined : game?.state.player;
  const goesOn = !!actor && actor === game?.lastTurn[0]?.player && roles.invites && !roles.choices.length;
  const isPlacingRest = places.prompt.some(({ name, isDisabled }) => name === 'place-rest' && isDisabled);
  return {
    tone: facts.notice ? 'notice' : (look.tone ?? (game?.state.outcome ? 'result' : '')),
    isNoticeAlone: !!facts.notice || !!look.isVerdictAlone,
    task: look.task ?? '',
    title: game?.tags.title ?? '',
    heading: game ? headingOf(game, say) : '',
    seats: seatsOf(facts, say),
    prompt: buttons(places.prompt, controls !== 'none'),
    bar: buttons(places.bar, controls === 'full'),
    lines: buttons(places.lines),
    fields: fieldsOf(look.fields),
    position: look.position ?? '',
    graph: look.graph ? { progress, prospects, mistakes, ply } : null,
    primer: isFresh ? rulesInWords(snapshot, say).slice(game?.state.phase === 'place' ? 0 : 2) : [],
    warning: warning ? { text: say(warning), buttons: buttons(places.warning) } : null,
    sheet: sheet
      ? {
          name: sheet.name,
          label: say(sheet.name),
          text: sheet.text ?? '',
          list: sheet.list ?? [],
          fields: fieldsOf(sheet.fields),
          buttons: buttons(places.sheet),
        }
      : null,
    isMidTurn: facts.isPlayed && (goesOn || isPlacingRest),
    isThinking: !!look.isThinking || (covers(roles.computer, actor ?? '') && !!actor && !roles.isPaused),
    isVisited: !facts.isPlayed,
  };
}

function buttonOf({ name, label, isDisabled, isOn, isOpen, isPrimary, isDrastic }: Command, say: Say): PanelButton {
  return { name, label: label ?? say(name as MessageKey), enabled: !isDisabled, isOn, isOpen, isPrimary, isDrastic };
}

function fieldsOf(fields: Field[] = []): PanelField[] {
  return fields.map(({ name, label, options, value }) => ({ name, label, options, value }));
}

/** The player below the board is the user, if they have just one side. */
function seatsOf({ snapshot, settings, roles, look, names }: Facts, say: Say): Seat[] {
  const { size, cells } = snapshot;
  const game = look.isSettingUp ? undefined : snapshot.game;
  const { level, orientation } = settings;
  const user = roles.users.length === 1 ? roles.users[0] : undefined;
  const near = user ?? (orientation === 'normal' ? 'black' : 'white');
  const computerRole = look.computerRole ?? say('computer', { level, strength: say(`level-${level}`) });
  return [otherPlayer(near), near].map((player) => {
    const stones = cells.split(player[0]).length - 1;
    const { phase, outcome, player: actor } = game?.state ?? {};
    const taken = game?.taken[player];
    return {
      player,
      name: names[player] || game?.tags[player] || say(player),
      role: player === user ? say('you') : covers(roles.computer, player) ? computerRole : '',
      stones,
      tally:
        phase === 'place'
          ? say('to-place', { count: stonesPerSide(size) - stones })
          : taken
            ? say('taken', { count: taken })
            : '',
      standing: outcome?.winner === player ? 'winner' : !outcome && actor === player ? 'acting' : '',
    };
  });
}

/** The players, the occasion and the result of a record, as far as its tags tell them. */
function headingOf({ tags: { black, white, event, date }, end }: GameSnapshot, say: Say): string {
  const players = (black || white) && `${black ?? say('black')} – ${white ?? say('white')}`;
  const known = [players, event, date].filter(Boolean);
  const winner = end.outcome?.winner;
  if (known.length && end.outcome) known.push(winner ? say('wins', { player: winner }) : say('drawn'));
  return known.join(' · ');
}
