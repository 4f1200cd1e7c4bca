// Code that a programmer might write. Each `@ts-expect-error` shows that the types are not `any`.

export const IN_NODE = `
  import { SigaBoard, SigaError as ElementError } from 'siga-board';
  import { Game, SigaError, perft } from 'siga-board/engine';
  import { chooseAction } from 'siga-board/ai';

  const game = new Game();
  while (!game.state.outcome) game.play((await chooseAction(game, { level: 1, seed: 1 })).action);
  const refusal = await chooseAction(game).catch((error) => error);
  console.log(JSON.stringify([SigaBoard.name, game.state.phase, perft('5/5/5/5/5 b place', 3), refusal.code, refusal instanceof SigaError, ElementError === SigaError]));
`;

export const ON_A_SERVER = `
  import { Game, SigaError, type State, perft } from 'siga-board/engine';
  import { chooseAction } from 'siga-board/ai';

  const game = new Game({ size: 7, rules: 'siga' });
  const state: State = game.play((await chooseAction(game, { level: 2, signal: AbortSignal.timeout(9) })).action);
  export const used: [number, string] = [perft(state.position, 1), new SigaError('game-over', '').code];
  // @ts-expect-error
  new Game({ size: 6 });
  // @ts-expect-error
  game.tree;
`;

export const ON_A_PAGE = `
  import { SigaBoard, type State } from 'siga-board';

  const board: SigaBoard = document.createElement('siga-board');
  export const state: State = await board.play('a4');
  board.addEventListener('siga-capture', ({ detail }) => detail.captured.join());
  document.addEventListener('siga-end', ({ detail }) => detail.reason.length);
  // @ts-expect-error
  board.addEventListener('siga-place', ({ detail }) => detail.captured);
  // @ts-expect-error
  board.mode = 'chess';
`;

export const IN_JSX = `
  import type { SigaBoard } from 'siga-board';

  declare const ref: { current: SigaBoard | null };
  declare const caption: string | undefined;
  export const boards = [
    <siga-board key="a" ref={ref} id="a" class="wide" size="7" level={2} ply="end" storage-key="game" caption={caption}>1. a4 a5</siga-board>,
    <siga-board size={9} level="8" mode="replay" onsiga-move={({ detail }) => detail.from.length} />,
    <siga-board src="games.siga" game={2} onsiga-view={({ detail }) => detail.view.moves[0]?.depth} />,
    <siga-lesson pupil="Ola" answers="shown" hide="pupil" onsiga-hand-in={({ detail }) => detail.line.length} />,
    <siga-match broker="wss://example.org" onsiga-connection={({ detail }) => detail} onsiga-end={({ detail }) => detail.winner} />,
    <siga-link for="a">2. c1</siga-link>,
    // @ts-expect-error
    <siga-lesson answers="yes" />,
    // @ts-expect-error
    <siga-match broker={1} />,
    // @ts-expect-error
    <siga-board size={6} />,
    // @ts-expect-error
    <siga-board mode="chess" />,
    // @ts-expect-error
    <siga-board colour="red" />,
    // @ts-expect-error
    <siga-board onsiga-place={({ detail }) => detail.from} />,
  ];
`;
