import { otherPlayer } from '../game/state.js';
import { LinkMatch } from './link-match.js';
import type { Linked, LinkedGame } from './links.js';
import { BrokerLine, type BrokerOptions } from './live/broker-line.js';
import { LiveMatch } from './live/live-match.js';
import { type Pass, type Secrets, passFor } from './live/pass.js';
import { SavedMatch } from './saved-match.js';
import { keyOfGame, keyOfPass, ownName, readMatch } from './storage.js';

/** A match that is open on this page, kept in step with the browser's storage and so with its other tabs. */
export interface OpenMatch {
  readonly match: LiveMatch | LinkMatch;
  /** What to send to the friend now. */
  readonly toSend: Linked;
  /** What this person would open, to come back. */
  readonly own: Linked;
  readonly saved: SavedMatch;
  /** A live match's connection. */
  readonly line?: BrokerLine;
}

interface OpenByLink extends OpenMatch {
  readonly match: LinkMatch;
  readonly hasParted: boolean;
}

function storedGame(key: string): LinkedGame | undefined {
  const stored = readMatch(key);
  return stored && 'game' in stored ? stored.game : undefined;
}

/** Whether this browser plays the other side of a link's game, which means that its owner sent that link. */
export function wasSentFromHere(linked: LinkedGame): boolean {
  const asSender = storedGame(keyOfGame({ ...linked, side: otherPlayer(linked.side) }));
  const asReceiver = storedGame(keyOfGame(linked));
  // Where two people share a browser it has both sides, and only a link that the sender has outrun is an old one.
  const known = asReceiver ? Math.max(asReceiver.entries.length, linked.entries.length) : -1;
  return !!asSender && asSender.entries.length > known;
}

/** Opens the stored game with what the link adds, unless they have parted. Throws if the link is against the rules. */
export function openByLink(linked: LinkedGame, onChange: () => void): OpenByLink {
  const game = storedGame(keyOfGame(linked)) ?? linked;
  const names = { ...game.names, [game.side]: game.names[game.side] || ownName() };
  const match = new LinkMatch({ ...game, names }, () => {
    saved.save();
    onChange();
  });
  const hasParted = !match.adopt(linked);
  const saved = new SavedMatch(
    () => ({ game: match.game }),
    (stored) => {
      if ('game' in stored) match.followTab(stored.game);
      onChange();
    },
  );
  saved.save();
  return {
    match,
    saved,
    hasParted,
    get toSend() {
      return { game: match.friendsGame };
    },
    get own() {
      return { game: match.game };
    },
  };
}

interface LiveNeeds {
  broker: BrokerOptions;
  /** The address of this page, for a list on another page to point to. */
  page: string;
  onChange: () => void;
  /** Whether the friend should still see this person as away. */
  isUnseen?: boolean;
}

/** Opens the match that a link names, with what this browser has of it, and connects. */
export async function openLive(secrets: Secrets, needs: LiveNeeds, newPass?: Pass): Promise<OpenMatch> {
  const before = readMatch(keyOfPass(secrets));
  const pass = newPass ?? (await passFor(secrets, before && 'pass' in before ? before.pass : undefined));
  const { id, watchKey, invitation, privateKey } = pass;
  const match = await LiveMatch.open(pass, ownName(), () => {
    saved.save();
    needs.onChange();
  });
  // Another tab may hold a seat where this one only watches, and its key must stay stored.
  let storedPass = pass;
  const saved: SavedMatch = new SavedMatch(
    () => ({
      pass: match.seat ? match.pass : { ...storedPass, copy: match.pass.copy },
      broker: needs.broker.address,
      page: needs.page,
    }),
    (stored) => {
      if ('pass' in stored) storedPass = stored.pass;
      return storedPass.copy && match.adopt(storedPass.copy);
    },
  );
  saved.save();
  const line = new BrokerLine(match, needs.broker, needs.isUnseen);
  return {
    match,
    saved,
    toSend: { secrets: { id, watchKey, invitation } },
    own: { secrets: { id, watchKey, invitation, privateKey } },
    line,
  };
}
