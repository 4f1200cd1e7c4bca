import type { Settings } from '../../notation/settings.js';
import { Lazy } from '../../worker/lazy.js';
import type { Mode } from './mode.js';
import type { ModeNeeds } from './needs.js';

/** What is known of a mode before it has loaded: enough to keep its room on the page. */
export interface ModeOutline {
  /** A picture takes no input and has no panel. A `tall` panel has room for the mode's own fields or lines. */
  shape: 'picture' | 'panel' | 'tall';
  hasMoveTable?: boolean;
  /** Whether the players and the occasion stand under the caption. */
  hasHeading?: boolean;
  code: Lazy<{ create(needs: ModeNeeds): Mode }>;
}

const MODES: Record<Settings['mode'], ModeOutline> = {
  play: { shape: 'panel', hasMoveTable: true, code: new Lazy(() => import('./play/play.js')) },
  diagram: { shape: 'picture', code: new Lazy(() => import('./diagram.js')) },
  replay: { shape: 'panel', hasMoveTable: true, hasHeading: true, code: new Lazy(() => import('./replay.js')) },
  puzzle: { shape: 'panel', code: new Lazy(() => import('./puzzle.js')) },
  edit: { shape: 'tall', code: new Lazy(() => import('./edit.js')) },
  analysis: { shape: 'tall', hasMoveTable: true, code: new Lazy(() => import('./analysis.js')) },
};

export function outlineOf({ mode }: Pick<Settings, 'mode'>): ModeOutline {
  return MODES[mode];
}

export function showsMoveTable(settings: Settings): boolean {
  return !!outlineOf(settings).hasMoveTable && settings.controls === 'full' && !settings.hide.includes('moves');
}
