/**
 * One position on a board's stack, as sets of three words each. The words are plain fields and are
 * passed one by one, since a loop over a typed array is half as fast.
 */
export interface Frame {
  /** The stones of the side that acts. */
  own0: number;
  own1: number;
  own2: number;
  other0: number;
  other1: number;
  other2: number;
  /** The squares that a legal action acts on. */
  targets0: number;
  targets1: number;
  targets2: number;
  /** The squares on which a step captures. */
  landings0: number;
  landings1: number;
  landings2: number;
  /** Who is to do what. With the stones, it tells positions apart. */
  due: number;
  previous: Frame | null;
  next: Frame | null;
}

export function createFrame(previous: Frame | null): Frame {
  return {
    own0: 0,
    own1: 0,
    own2: 0,
    other0: 0,
    other1: 0,
    other2: 0,
    targets0: 0,
    targets1: 0,
    targets2: 0,
    landings0: 0,
    landings1: 0,
    landings2: 0,
    due: 0,
    previous,
    next: null,
  };
}

export function setStones(
  frame: Frame,
  own0: number,
  own1: number,
  own2: number,
  other0: number,
  other1: number,
  other2: number,
): void {
  frame.own0 = own0;
  frame.own1 = own1;
  frame.own2 = own2;
  frame.other0 = other0;
  frame.other1 = other1;
  frame.other2 = other2;
}

export function allowOnlyCaptures(frame: Frame): void {
  frame.targets0 = frame.landings0;
  frame.targets1 = frame.landings1;
  frame.targets2 = frame.landings2;
}
