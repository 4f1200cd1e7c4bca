// The rules once more, slow and obvious, sharing no code with src. A position is { size, stones, player,
// phase, chainStone }, where `stones` maps square names to 'b' or 'w'. Nothing is ever changed in place.

export const OPTIONS = {
  first: ['black', 'white'],
  capture: ['compulsory', 'optional'],
  chain: ['any', 'same', 'same-optional', 'none'],
  centre: ['open', 'safe'],
  blocked: ['remove', 'pass'],
  stall: ['draw', 'majority'],
};

const FILES = 'abcdefghi';
const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const NAMES = { b: 'black', w: 'white' };
const QUIET_LIMITS = { 5: 100, 7: 200, 9: 300 };
const CENTRES = { 5: 'c3', 7: 'd4', 9: 'e5' };

const other = (player) => (player === 'b' ? 'w' : 'b');
const stonesOf = ({ stones }, player) => Object.keys(stones).filter((square) => stones[square] === player);

function ranksFromTop(size) {
  return Array.from({ length: size }, (_, row) => [...FILES.slice(0, size)].map((file) => file + (size - row)));
}

function beside(size, square, [right, up]) {
  const file = FILES.indexOf(square[0]) + right;
  const rank = Number(square[1]) + up;
  return file >= 0 && file < size && rank >= 1 && rank <= size ? FILES[file] + rank : undefined;
}

function neighbours(size, square) {
  return DIRECTIONS.map((direction) => beside(size, square, direction)).filter(Boolean);
}

function steps(position, player) {
  return stonesOf(position, player).flatMap((from) =>
    neighbours(position.size, from)
      .filter((to) => !position.stones[to])
      .map((to) => `${from}-${to}`),
  );
}

export function victims({ size, stones }, rules, action) {
  if (!action.includes('-')) return [];
  const [from, to] = action.split('-');
  const taken = [];
  for (const direction of DIRECTIONS) {
    const next = beside(size, to, direction);
    if (!next || stones[next] !== other(stones[from])) continue;
    if (rules.centre === 'safe' && next === CENTRES[size]) continue;
    if (stones[beside(size, next, direction)] === stones[from]) taken.push(next);
  }
  return taken.sort();
}

function captures(position, rules) {
  return steps(position, position.player)
    .filter((step) => !position.chainStone || step.startsWith(position.chainStone))
    .filter((step) => victims(position, rules, step).length > 0);
}

function legalActions(position, rules) {
  const { size, stones, player, phase } = position;
  if (phase === 'place')
    return ranksFromTop(size)
      .flat()
      .filter((square) => !stones[square] && square !== CENTRES[size]);
  if (phase === 'remove') {
    return stonesOf(position, player)
      .filter((square) => neighbours(size, square).some((next) => stones[next] === other(player)))
      .map((square) => `x${square}`);
  }
  const capturing = captures(position, rules);
  if (phase === 'chain') return rules.chain === 'same-optional' ? [...capturing, 'pass'] : capturing;
  if (rules.capture === 'compulsory' && capturing.length > 0) return capturing;
  const all = steps(position, player);
  return all.length === 0 && stonesOf(position, player).length > 0 ? ['pass'] : all;
}

function startTurn({ size, stones }, rules, player) {
  const position = { size, stones, player, phase: 'move' };
  const blocked = stonesOf(position, player).length > 0 && steps(position, player).length === 0;
  return blocked && rules.blocked === 'remove' ? { size, stones, player: other(player), phase: 'remove' } : position;
}

function after(position, rules, action) {
  const { size, player, phase } = position;
  const stones = { ...position.stones };
  if (phase === 'place') {
    stones[action] = player;
    const placed = Object.keys(stones).length;
    if (placed === size * size - 1) return startTurn({ size, stones }, rules, rules.first[0]);
    return { size, stones, player: placed % 2 === 0 ? other(player) : player, phase };
  }
  if (phase === 'remove') delete stones[action.slice(1)];
  else if (action !== 'pass') {
    const [from, to] = action.split('-');
    const taken = victims(position, rules, action);
    for (const square of [from, ...taken]) delete stones[square];
    stones[to] = player;
    const chain = { size, stones, player, phase: 'chain', chainStone: rules.chain === 'any' ? undefined : to };
    if (taken.length > 0 && rules.chain !== 'none' && captures(chain, rules).length > 0) return chain;
  }
  return startTurn({ size, stones }, rules, other(player));
}

export function perft(position, rules, depth) {
  if (depth === 0) return 1;
  return legalActions(position, rules).reduce(
    (sum, action) => sum + perft(after(position, rules, action), rules, depth - 1),
    0,
  );
}

function positionText({ size, stones, player, phase, chainStone }) {
  const board = ranksFromTop(size)
    .map((rank) => rank.map((square) => stones[square] ?? '.').join(''))
    .join('/');
  return `${board.replace(/\.+/g, (run) => run.length)} ${player} ${phase}${chainStone ? `:${chainStone}` : ''}`;
}

/** A game from an empty board, or from a position such as `b..../...../...../...../....w b move`. */
export function newGame(size, rules, start) {
  let position = { size, stones: {}, player: 'b', phase: 'place' };
  if (start) {
    const [board, player] = start.split(' ');
    const cells = board.replaceAll('/', '');
    const stones = Object.fromEntries(
      ranksFromTop(size)
        .flat()
        .map((square, index) => [square, cells[index]])
        .filter(([, cell]) => cell !== '.'),
    );
    position = startTurn({ size, stones }, rules, player);
  }
  return { rules, position, turn: 1, quietSteps: 0, history: [positionText(position)] };
}

export function play({ rules, position, turn, quietSteps, history }, action) {
  const next = after(position, rules, action);
  const turnGoesOn =
    next.phase === 'chain' ||
    position.phase === 'remove' ||
    (next.phase === 'place' && next.player === position.player);
  const stoneLeft = Object.keys(next.stones).length < Object.keys(position.stones).length;
  return {
    rules,
    position: next,
    turn: turnGoesOn ? turn : turn + 1,
    quietSteps: stoneLeft ? 0 : quietSteps + (action.includes('-') ? 1 : 0),
    history: [...history, positionText(next)],
  };
}

function outcomeOf({ rules, position, quietSteps, history }, { black, white }) {
  if (position.phase === 'place') return null;
  const leader = black === white ? null : black > white ? 'black' : 'white';
  if (black === 0 || white === 0) return { winner: leader, reason: 'captured-all' };
  const winner = rules.stall === 'majority' ? leader : null;
  if (history.filter((text) => text === history.at(-1)).length >= 3) return { winner, reason: 'repetition' };
  return quietSteps >= QUIET_LIMITS[position.size] ? { winner, reason: 'stall' } : null;
}

/** The engine's State, but for the spelling of the rules. */
export function stateOf(game) {
  const { rules, position, turn, history } = game;
  const stones = { black: stonesOf(position, 'b').length, white: stonesOf(position, 'w').length };
  const outcome = outcomeOf(game, stones);
  return {
    size: position.size,
    position: history.at(-1),
    phase: outcome ? 'over' : position.phase,
    player: NAMES[position.player],
    turn,
    ply: history.length - 1,
    legal: outcome ? [] : legalActions(position, rules).sort(),
    stones,
    outcome,
  };
}
