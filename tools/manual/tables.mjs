// Writes the manual's tables from the source's doc comments. With --check it only fails if one is out of date.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { create } from '@custom-elements-manifest/analyzer';
import config from '../../custom-elements-manifest.config.mjs';
import { fieldsOf, parse } from './described.mjs';

/** A comment that names a table, and the table under it. */
const GENERATED = /^(<!-- generated: (\w+) -->\n).*?^(\|.*?\n)(?!\|)/gms;

const manifest = create({ modules: config.globs.map(parse), plugins: config.plugins });
const board = manifest.modules[0].declarations.find(({ tagName }) => tagName === 'siga-board');

const code = (text) => `\`${text}\``;
const row = (cells) => `|${cells.map((cell) => ` ${cell.replace(/\s+/g, ' ')} `).join('|')}|\n`.replace(/ +/g, ' ');

function table(headings, rows) {
  return `${row(headings)}|${'---|'.repeat(headings.length)}\n${rows.map(row).join('')}`;
}

function described(heading, items, nameOf = ({ name }) => name) {
  const rows = items.map((item) => [code(nameOf(item)), item.description]);
  return table([heading, ''], rows);
}

/** The default, and then any other values that the type spells out. */
function valuesOf({ default: fallback, type }) {
  const values = [fallback, ...(type.text.match(/'[^']+'|\d+/g) ?? [])].map((value) => value.replaceAll("'", ''));
  return [...new Set(values)].filter(Boolean).map(code).join(', ');
}

function signatureOf({ name, kind, parameters = [] }) {
  const names = parameters.map((parameter) => parameter.name + (parameter.optional ? '?' : ''));
  return kind === 'method' ? `${name}(${names.join(', ')})` : name;
}

const TABLES = {
  attributes: table(
    ['attribute', 'values, the default first', ''],
    board.attributes.map((attribute) => [code(attribute.name), valuesOf(attribute), attribute.description]),
  ),
  members: described(
    'member',
    board.members.filter((member) => !member.attribute && !member.static),
    signatureOf,
  ),
  events: described('event', board.events),
  slots: described('slot', board.slots),
  parts: described('part', board.cssParts),
  properties: described('CSS property', board.cssProperties),
  view: described('field', fieldsOf('src/element/view/view.ts', 'View')),
};

const unused = new Set(Object.keys(TABLES));
const faults = [];
for (const name of readdirSync('docs').filter((file) => file.endsWith('.md'))) {
  const path = `docs/${name}`;
  const page = readFileSync(path, 'utf8');
  const fresh = page.replace(GENERATED, (_, marker, tableName) => {
    if (!unused.delete(tableName)) faults.push(`${path} names an unknown table, or one used twice: ${tableName}`);
    return `${marker}\n${TABLES[tableName]}`;
  });
  if (fresh === page || faults.length) continue;
  if (process.argv.includes('--check')) faults.push(`${path} is out of date. Run: npm run format`);
  else writeFileSync(path, fresh);
}
for (const name of unused) faults.push(`No page of the manual holds the table of ${name}`);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
