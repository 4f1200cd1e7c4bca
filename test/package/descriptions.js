import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping';
import { walk } from 'estree-walker';
import { parseAst } from 'rollup/parseAst';
import { JAVASCRIPT, everyMode, openBoards } from '../pages/watched.js';
import { ROOT } from './project.js';

const namesOf = (list) => list.map(({ name }) => name).sort();
const matchesIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, match]) => match))].sort();

/** Each line of the source, with its place. */
const SOURCE_LINES = readdirSync(join(ROOT, 'src'), { recursive: true })
  // The one file's translations are generated without their keys, so they have no lines of their own.
  .filter((path) => path.endsWith('.ts') && !/messages.(pl|ar)\b/.test(path))
  .flatMap((path) =>
    readFileSync(join(ROOT, 'src', path), 'utf8')
      .split('\n')
      .map((text, index) => ({ text, place: `src/${path.replaceAll('\\', '/')}:${index + 1}` })),
  );

/** For each longer string in a script that one line of the source holds: that line, and the one that the script's map gives. */
function traceStrings(project, path) {
  const code = readFileSync(project.installed(path), 'utf8');
  const mapName = /^\/\/# sourceMappingURL=(.*)\s*$/m.exec(code)[1];
  const map = new TraceMap(readFileSync(project.installed(posix.join(path, '..', mapName)), 'utf8'));
  assert.ok(
    map.sources.every((_, index) => map.sourcesContent[index]),
    `the map of ${path} carries its sources`,
  );
  const traces = [];
  walk(parseAst(code), {
    enter({ value: literal, quasis, type, start }) {
      // The minifier may write a string as a template.
      const value = type === 'Literal' ? literal : quasis?.length === 1 && quasis[0].value.cooked;
      if (typeof value !== 'string' || !/^\w.{6,} .{6,}\w$/.test(value)) return;
      const holders = SOURCE_LINES.filter(({ text }) => text.includes(value));
      if (holders.length !== 1 || !holders[0].text.includes(`'${value}'`)) return;
      const before = code.slice(0, start).split('\n');
      const { source, line } = originalPositionFor(map, { line: before.length, column: before.at(-1).length });
      traces.push({ written: holders[0].place, mapped: `${posix.join(path, '..', source ?? 'nowhere')}:${line}` });
    },
  });
  return traces;
}

/** Tests what the package that `installed()` has says about itself: its source maps and its manifest. */
export function testDescriptions(site, installed) {
  test('source maps lead to the very line, in the engine and in the element', () => {
    const modules = readdirSync(installed().installed('dist'), { recursive: true }).filter(
      (path) => path.endsWith('.js') && !/^(siga-|split)/.test(path),
    );
    for (const scripts of [['siga-board.js'], modules]) {
      const traces = scripts.flatMap((path) => traceStrings(installed(), `dist/${path.replaceAll('\\', '/')}`));
      assert.deepEqual(
        traces.filter(({ written, mapped }) => written !== mapped),
        [],
      );
      for (const layer of ['notation', 'game', 'element'])
        assert.ok(
          traces.some(({ mapped }) => mapped.startsWith(`src/${layer}/`)),
          `${scripts} map to ${layer}`,
        );
    }
  });

  test('the manifest describes the element that the script defines, and nothing internal', async () => {
    const read = (path) => readFileSync(installed().installed(path), 'utf8');
    const {
      modules: [
        {
          path,
          declarations: [element],
          exports,
        },
        match,
      ],
    } = JSON.parse(read(JSON.parse(read('package.json')).customElements));
    assert.equal(`./${path}`, JSON.parse(read('package.json')).exports['.'].default);
    assert.deepEqual(namesOf(exports), ['SigaBoard', 'siga-board', 'siga-lesson', 'siga-link']);
    assert.deepEqual([match.path, ...namesOf(match.exports)], ['dist/match.js', 'SigaMatch', 'siga-match']);

    const script = read('dist/siga-board.js');
    const head = `<script src="${site.serve(script, { headers: JAVASCRIPT })}"></script>`;
    const page = await openBoards(
      site,
      `${everyMode()}<siga-board size="6"></siga-board><siga-board mode="analysis"></siga-board><siga-board mode="replay">[Title "One"]\n1. a1 a2\n\n[Title "Two"]\n1. b1 b2</siga-board><siga-board>[Result "draw"] a1 a2</siga-board>`,
      { head },
    );
    const real = await page.evaluate(async () => {
      const fresh = document.createElement('siga-board');
      const { observedAttributes, prototype } = fresh.constructor;
      const roots = [...document.querySelectorAll('siga-board')].map(({ shadowRoot }) => shadowRoot);
      const seen = [];
      const look = () => seen.push(...roots.flatMap((root) => [...root.querySelectorAll('[part], slot')]));
      await roots.at(-2).host.run('games');
      await window.afterFrames(1);
      look();
      // Some parts are there only while a sheet or a review is open.
      for (const name of ['new-game', 'menu', 'rules', 'review']) {
        for (const root of roots) root.querySelector(`button[name=${name}]`)?.click();
        await Promise.all(roots.map(({ host }) => host.toSvg().catch(() => {})));
        await window.afterFrames(1);
        look();
      }
      const all = (selector) => seen.filter((element) => element.matches(selector));
      return {
        defaults: Object.fromEntries(
          observedAttributes.map((name) => [name, fresh[name.replace(/-(.)/, (_, letter) => letter.toUpperCase())]]),
        ),
        members: [...Object.getOwnPropertyNames(prototype), 'addMessages'].sort(),
        parts: [...new Set(all('[part]').map(({ part }) => part[0]))].sort(),
        slots: [...new Set(all('slot').map(({ name }) => name))].sort(),
      };
    });
    const internal = [
      'adoptedCallback',
      'constructor',
      'createRenderRoot',
      'update',
      'assign',
      'render',
      'renderNow',
      'shouldUpdate',
      'showTurn',
      'updated',
      'willUpdate',
    ];
    assert.deepEqual(
      Object.fromEntries(
        element.attributes.map(({ name, default: text }) => [name, JSON.parse(text.replaceAll("'", '"'))]),
      ),
      real.defaults,
    );
    assert.deepEqual(
      namesOf(element.members),
      real.members.filter((name) => !internal.includes(name)),
    );
    assert.deepEqual(namesOf(element.cssParts), real.parts);
    // The fallback shows only while the element is undefined, and so has no slot to go into.
    assert.deepEqual(namesOf(element.slots), [...real.slots, 'fallback'].sort());
    assert.deepEqual(
      namesOf(element.events),
      matchesIn(read('dist/types/element/events.d.ts'), /'(siga-[a-z-]+)': CustomEvent/g),
    );
    // Only a lesson sets `--siga-above`, to tell its boards how much room they have.
    assert.deepEqual(namesOf(element.cssProperties), matchesIn(script, /(--siga-(?!above)[a-z-]+)/g));
    const described = ['attributes', 'members', 'events', 'cssParts', 'cssProperties', 'slots'].flatMap(
      (kind) => element[kind],
    );
    assert.deepEqual(namesOf(described.filter(({ description }) => !description || description.includes('@'))), []);
  });
}
