/** Lower case, with every dash or arrow as `-` and every cross as `x`: what editors and people make of our notation. */
export function normalise(text: string): string {
  return text.toLowerCase()
    .replace(/[\p{Pd}\u2212]+>?|=?>|[\u2190-\u21ff\u2794-\u27bf\u27f0-\u27ff]/gu, '-')
    .replace(/[×✕✖⨯]/g, 'x');
}
