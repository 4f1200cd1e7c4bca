import type { BrokerOptions } from './live/broker-line.js';
import { type OpenMatch, openLive } from './open-match.js';
import { storedMatches } from './storage.js';
import { summaryOf } from './summary.js';

const MAX_LOOKOUTS = 10;
/** A match that has stood still for longer is looked up only when it is opened. */
const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1000;

/** Listens, unseen by the friends, to live matches that wait for them, so that the list says whose turn it is. */
export async function openLookouts(broker: BrokerOptions, onChange: () => void): Promise<OpenMatch[]> {
  const waiting = storedMatches()
    .flatMap((stored) => ('pass' in stored && stored.broker === broker.address ? stored : []))
    .filter(({ time = 0 }) => Date.now() - time < MAX_AGE_MS)
    .filter((stored) => ['their-turn', 'invited'].includes(summaryOf(stored)?.standing ?? ''))
    .slice(0, MAX_LOOKOUTS);
  const opened = waiting.map(({ pass, page }) => openLive(pass, { broker, page, onChange, isUnseen: true }));
  return (await Promise.allSettled(opened)).flatMap((result) => ('value' in result ? result.value : []));
}
