// Usage, after a build: node demo/bot/match.mjs LEVEL GAMES
import { chooseAction } from 'siga-board/ai';
import { Game } from 'siga-board/engine';
import { greedy } from './greedy.mjs';

const [level = 1, games = 10] = process.argv.slice(2).map(Number);
const score = { won: 0, drawn: 0, lost: 0 };

for (let round = 0; round < games; round++) {
  // The sides alternate, since Black has a large advantage on 5×5.
  const mine = round % 2 ? 'white' : 'black';
  const game = new Game({ size: 5 });
  while (!game.state.outcome) {
    const isMine = game.state.player === mine;
    game.play(isMine ? await greedy(game.state) : (await chooseAction(game, { level, seed: round })).action);
  }
  const { winner } = game.state.outcome;
  score[winner === mine ? 'won' : winner ? 'lost' : 'drawn']++;
}
console.log(score);
