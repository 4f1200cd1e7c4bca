/** Work that pauses often, a fraction of a millisecond apart, and allocates nothing before its first step. */
export type Work<Result = void> = Generator<void, Result>;

interface Job {
  readonly deadline: number;
  readonly signal?: AbortSignal;
  /** Does a little of the work, and tells whether the job is settled. */
  step(): boolean;
}

const SLICE_MS = 8;
/** Each job without a clock has a hash table of its own, so the later ones wait their turn. */
const MAX_UNTIMED = 8;

let jobs: Job[] = [];
let turn = 0;

/**
 * Runs `work` in turns with all other work, and lets the thread's other tasks in between slices.
 * Work with a finite `deadline` must watch the clock itself; it is sure of a step as soon as its time is up.
 */
export function schedule<Result>(work: Work<Result>, deadline: number, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const step = (): boolean => {
      try {
        if (signal?.aborted) throw signal.reason;
        const { done, value } = work.next();
        if (!done) return false;
        resolve(value);
      } catch (error) {
        reject(error);
      }
      return true;
    };
    if (jobs.push({ deadline, signal, step }) === 1) pump();
  });
}

/** Each slice gets a new channel: Node drains a busy port before it runs any timer, and an open port keeps it alive. */
function pump(): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    runSlice();
    if (jobs.length) pump();
  };
  port2.postMessage(0);
}

/** Ends early when a job settles, since its caller hears of that only after the slice. */
function runSlice(): void {
  const end = performance.now() + SLICE_MS;
  let untimed = 0;
  const running = jobs.filter(({ deadline }) => deadline < Infinity || untimed++ < MAX_UNTIMED);
  for (let now = 0; now < end; now = performance.now()) {
    const urgent = jobs.filter(({ deadline, signal }) => deadline <= now || signal?.aborted);
    const settled = (urgent.length ? urgent : [running[turn++ % running.length]]).filter((job) => job.step());
    if (settled.length) {
      jobs = jobs.filter((job) => !settled.includes(job));
      return;
    }
  }
}
