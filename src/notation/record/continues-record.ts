import { isPlay, isWord, tokenise } from './tokens.js';

/** Whether `rest`, read after `record`, holds actions or tags and no prose. */
export function continuesRecord(record: string, rest: string): boolean {
  const tokens = tokenise(`${record}\n${rest}`).filter(({ start }) => start > record.length);
  const isProse = /colour|filler/.test(tokens[0]?.kind) || tokens.some(isWord);
  return !isProse && tokens.some((token) => token.kind === 'tag' || isPlay(token));
}
