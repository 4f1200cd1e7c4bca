import { walk } from 'estree-walker';
import ts from 'typescript';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const SHORT_NAMES = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];

let typedNames;

/** The names of the platform's properties, and of all that can be reached from `Boundary`. */
function namesInTypes() {
  const { options } = ts.convertCompilerOptionsFromJson(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config.compilerOptions,
    '.',
  );
  const program = ts.createProgram(['src/boundary.d.ts'], options);
  const checker = program.getTypeChecker();
  const names = new Set();
  const addMembers = (node) => {
    if ((ts.isTypeElement(node) || ts.isVariableDeclaration(node)) && node.name) names.add(node.name.text);
    ts.forEachChild(node, addMembers);
  };
  for (const file of program.getSourceFiles()) if (program.isSourceFileDefaultLibrary(file)) addMembers(file);

  const isOurs = (symbol) =>
    symbol.declarations?.every((one) => !one.getSourceFile().fileName.includes('node_modules'));
  const types = new Set([checker.getTypeAtLocation(program.getSourceFile('src/boundary.d.ts').statements.at(-1).name)]);
  for (const type of types) {
    const members = checker
      .getPropertiesOfType(type)
      .filter((one) => isOurs(one) !== false && !/^(#|prototype)/.test(one.name));
    const calls = type.getCallSignatures();
    for (const { name } of members) names.add(name);
    const parts = [
      ...[...members, ...calls.flatMap((call) => call.parameters)].map((symbol) => checker.getTypeOfSymbol(symbol)),
      ...calls.map((call) => call.getReturnType()),
      ...checker.getIndexInfosOfType(type).map((index) => index.type),
      ...(type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : []),
      ...(type.isUnionOrIntersection() ? type.types : []),
    ];
    for (const part of parts) types.add(part);
  }
  return names;
}

/**
 * A short name for each property that our own code defines and only it can see. It keeps those of the platform, the libraries and the
 * boundary, and any that might be spelt as text: a string, a message's key or placeholder, or a constant's key.
 */
export function privateNames({ getModuleIds, getModuleInfo }) {
  const kept = new Set((typedNames ??= namesInTypes()));
  const uses = new Map();
  const defined = new Set();
  for (const id of [...getModuleIds()].sort()) {
    const { ast, exports, dynamicImporters } = getModuleInfo(id);
    const keepsAll = /node_modules|\/messages\/\w\w\//.test(id);
    let constant;
    if (dynamicImporters.length) exports.forEach((name) => kept.add(name));
    walk(ast, {
      enter(node, parent) {
        if (node.type === 'VariableDeclarator' && /^[A-Z_]+$/.test(node.id.name)) constant = node;
        const text = node.type === 'TemplateElement' ? node.value.raw : node.value;
        if (typeof text === 'string')
          for (const [, word] of text.matchAll(/(?:^|\{|\?<)(\w+)(?:$|[}>])/g)) kept.add(word);
        const { type, name } = (!node.computed && (node.property ?? node.key)) || {};
        if (type !== 'Identifier') return;
        if (keepsAll || (node.key && node.end <= constant?.end)) kept.add(name);
        if (node.key && parent.type !== 'ObjectPattern') defined.add(name);
        uses.set(name, (uses.get(name) ?? 0) + 1);
      },
    });
  }
  const free = SHORT_NAMES.filter((name) => !uses.has(name) && !kept.has(name));
  const mostUsedFirst = [...defined].filter((name) => !kept.has(name)).sort((a, b) => uses.get(b) - uses.get(a));
  return Object.fromEntries(mostUsedFirst.map((name, rank) => [name, free[rank]]));
}
