import type { Translator } from '../messages/translator.js';
import type { Options } from '../options.js';
import type { Autoplay } from '../parts/autoplay.js';
import type { Detour } from '../parts/detour.js';
import type { Hints } from '../parts/hints.js';
import type { Notices } from '../parts/notices.js';
import type { Opener } from '../parts/opener.js';
import type { Pace } from '../parts/pace.js';
import type { Sheets } from '../parts/sheets.js';
import type { Source } from '../parts/source.js';
import type { Study } from '../parts/study.js';
import type { Turns } from '../parts/turns.js';
import type { User } from '../parts/user.js';
import type { Host } from '../host.js';
import type { Store } from '../store.js';

/** The parts from which a mode picks those that it needs. */
export interface ModeNeeds {
  host: Host;
  store: Store;
  options: Options;
  words: Pick<Translator, 'say' | 'explain'>;
  user: User;
  notices: Notices;
  sheets: Sheets;
  pace: Pace;
  source: Source;
  turns: Turns;
  hints: Hints;
  study: Study;
  autoplay: Autoplay;
  detour: Detour;
  opener: Opener;
  /** The picture as it stands, as an SVG file. */
  toSvg(): Promise<string>;
}
