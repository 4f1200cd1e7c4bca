import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { caseLines } from './helpers.js';

for (const file of ['games.jsonl', 'games-options.jsonl']) {
  test(`every game of ${file} agrees at every action, and comes back from its record`, () => {
    caseLines(file).forEach((line, index) => {
      const { size, rules, actions, choices, final, outcome } = JSON.parse(line);
      const game = new Game({ size, rules });
      const counts = actions.split(' ').map((action) => {
        const { legal } = game.state;
        assert.ok(legal.includes(action), `line ${index + 1}: ${action}`);
        game.play(action);
        return legal.length;
      });
      const found = {
        line: index + 1,
        choices: counts.join(' '),
        final: game.state.position,
        outcome: game.state.outcome,
      };
      assert.deepEqual(found, { line: index + 1, choices, final, outcome });
      assert.deepEqual(Game.fromRecord(game.toRecord()).state, game.state);
      assert.deepEqual(Game.fromRecord(actions, { rules }).state, game.state);
    });
  });
}
