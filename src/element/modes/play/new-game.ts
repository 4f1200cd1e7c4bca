import { LEVELS, type Settings } from '../../../notation/settings.js';
import { SIZES, type Size } from '../../../rules/squares.js';
import type { Job } from '../../job.js';
import type { MessageKey } from '../../messages/translator.js';
import type { Command, Field } from '../../parts/commands.js';
import type { SheetContent } from '../../parts/sheets.js';
import type { ModeNeeds } from '../needs.js';

type Needs = Pick<ModeNeeds, 'host' | 'store' | 'options' | 'words' | 'sheets' | 'source' | 'opener'>;

/** What the form holds, as its lists give it. */
type Choices = Record<'opponent' | 'side' | 'level' | 'size' | 'start', string>;

/** Another game from the same start. */
export function rematchCommand({ source }: Pick<Needs, 'source'>): Command {
  const run = (job: Job): Promise<void> => source.startGame(job, { position: source.givenStart });
  return { name: 'rematch', run, isPrimary: true, isDrastic: true, isLesser: true };
}

export function newGameCommand(needs: Needs): Command {
  const { store, options, sheets, source } = needs;
  const run = (): void => {
    const { ai, level, start } = options.settings;
    const choices: Choices = {
      opponent: ai === 'none' ? 'friend' : ai === 'both' ? 'itself' : 'computer',
      side: ai === 'black' ? 'white' : 'black',
      level: String(level),
      size: String(store.game?.state.size ?? 5),
      start: source.givenStart ? 'same' : start,
    };
    sheets.toggle({ name: 'new-game', content: () => formOf(choices, needs) });
  };
  return { name: 'new-game', run, isOpen: sheets.sheet?.name === 'new-game' };
}

function formOf(choices: Choices, { host, store, options, words, sheets, source, opener }: Needs): SheetContent {
  const { say } = words;
  const { opponent, side } = choices;
  const { state } = store.requireGame();
  const position = Number(choices.size) === state.size ? source.givenStart : undefined;
  const start = choices.start === 'same' && !position ? 'empty' : choices.start;
  const field = (name: keyof Choices, label: MessageKey, texts: [value: unknown, text: string][]): Field => ({
    name,
    label: say(label),
    options: texts.map(([value, text]) => ({ value: String(value), text })),
    value: name === 'start' ? start : choices[name],
    choose(value) {
      choices[name] = value;
      host.requestUpdate();
    },
  });
  const fields = [
    field('opponent', 'opponent', [
      ['computer', say('against-computer')],
      ['friend', say('both-sides')],
      ['itself', say('no-side')],
    ]),
    opponent === 'computer' &&
      field('side', 'side', [
        ['black', say('black')],
        ['white', say('white')],
      ]),
    opponent !== 'friend' &&
      field(
        'level',
        'level',
        LEVELS.map((level) => [level, `${level} · ${say(`level-${level}`)}`]),
      ),
    field(
      'size',
      'size',
      SIZES.map((size) => [size, `${size}×${size}`]),
    ),
    field(
      'start',
      'start-from',
      (['same', 'empty', 'even'] as const).slice(position ? 0 : 1).map((name) => [name, say(`start-${name}`)]),
    ),
  ];
  const begin = async (job: Job): Promise<void> => {
    const ai = opponent === 'friend' ? 'none' : opponent === 'itself' ? 'both' : side === 'black' ? 'white' : 'black';
    const level = Number(choices.level) as Settings['level'];
    const size = Number(choices.size) as Size;
    if (ai !== options.settings.ai || level !== options.settings.level) options.chooseOpponent({ ai, level });
    await source.startGame(job, start === 'same' ? { position } : { size, start });
  };
  const isUphill = [choices.size, state.rules, opponent, side, start].join() === '5,siga,computer,white,empty';
  return {
    text: isUphill ? say('white-warning') : '',
    fields: fields.filter((one) => !!one),
    commands: [sheets.cancel, { name: 'start', run: (job) => opener.unlessKept(job, begin), isPrimary: true }],
  };
}
