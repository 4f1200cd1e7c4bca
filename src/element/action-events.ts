import type { ActionFacts } from '../worker/action-facts.js';
import { type ActionDetail, type ActionSource, type StepDetail, emit } from './events.js';

export function detailOf({ action, player, ply }: ActionFacts, source: ActionSource): ActionDetail {
  return { action, player, source, ply };
}

export function emitAction(host: EventTarget, { kind, from, to, captured }: ActionFacts, shared: ActionDetail): void {
  const step = (): StepDetail => ({ ...shared, from, to, captured: [...captured] });
  emit(host, 'siga-action', { ...shared });
  if (kind === 'place' || kind === 'remove') emit(host, `siga-${kind}`, { ...shared, square: to });
  if (kind === 'step') emit(host, 'siga-move', step());
  if (captured.length) emit(host, 'siga-capture', step());
}
