import { SigaError, quote } from '../notation/siga-error.js';
import { BOARD_ATTRIBUTES } from './board-attributes.js';

const LANGUAGE = /^\s*siga(?:\s|$)/i;
const ATTRIBUTE = /([a-z][\w:-]*)\s*=\s*(?:"([^"]*)"|'([^']*)'|[“„]([^“”]*)[“”]|([^\s"'“„]\S*))(?=\s|$)|\S+/gi;

/** Whether a fence with this info string is ours. */
export function isSigaFence(info: string): boolean {
  return LANGUAGE.test(info);
}

/** The attributes that follow `siga` on a fence's first line. */
export function readAttributes(info: string): Record<string, string> {
  const attributes = new Map<string, string>();
  for (const [written, spelling, ...values] of info.replace(LANGUAGE, '').matchAll(ATTRIBUTE)) {
    if (!spelling) refuse(`Cannot read ${quote(written)}. Write an attribute as name=value or name="some words"`);
    const name = spelling.toLowerCase();
    if (attributes.has(name)) refuse(`The attribute ${name} is given twice`);
    if (!BOARD_ATTRIBUTES.includes(name))
      refuse(`A fence cannot have the attribute ${quote(name)}. It may have ${BOARD_ATTRIBUTES.join(', ')}`);
    attributes.set(name, values.join(''));
  }
  return Object.fromEntries(attributes);
}

function refuse(message: string): never {
  throw new SigaError('bad-attribute', message);
}
