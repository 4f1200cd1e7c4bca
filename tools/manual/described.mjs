import { readFileSync } from 'node:fs';
import { ts } from '@custom-elements-manifest/analyzer';

export function parse(path) {
  return ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
}

/** The fields of an interface of the source, each with its doc comment. */
export function fieldsOf(path, interfaceName) {
  const { members } = parse(path).statements.find(({ name }) => name?.text === interfaceName);
  return members.map(({ name, jsDoc }) => ({ name: name.text, description: jsDoc?.[0].comment ?? '' }));
}
