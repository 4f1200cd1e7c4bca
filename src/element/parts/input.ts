import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { consume } from '../consume.js';
import type { View } from '../view/view.js';
import type { Keys } from './keys.js';
import type { Taps } from './taps.js';
import type { User } from './user.js';

const GRID_EVENTS = ['click', 'keydown', 'focusin', 'pointerdown', 'pointermove', 'pointerup', 'pointercancel'];
const DRAG_THRESHOLD_PX = 8;
/** How far each key moves the cursor. Nine squares reach any edge. */
const ARROWS: Partial<Record<string, { right?: number; down?: number }>> = {
  ArrowLeft: { right: -1 },
  ArrowRight: { right: 1 },
  ArrowUp: { down: -1 },
  ArrowDown: { down: 1 },
  Home: { right: -9 },
  End: { right: 9 },
  PageUp: { down: -9 },
  PageDown: { down: 9 },
};

type Gesture =
  | { kind: 'idle' }
  | { kind: 'pressed'; pointer: number; square: string; x: number; y: number }
  | { kind: 'dragging'; pointer: number; square: string }
  // The click that a browser sends after a drop is not a tap.
  | { kind: 'dropped' };

interface InputNeeds {
  taps: Taps;
  keys: Pick<Keys, 'stepOf' | 'ask'>;
  view(): View | null;
}

/** Turns pointers and keys on the grid into taps and drops, and keeps the focus. */
export class Input implements ReactiveController {
  /** The square that last had the focus. */
  cursor = '';
  /** Where the last drag ended: a stone that was carried there need not slide there. */
  droppedOn = '';
  readonly #host: HTMLElement & ReactiveControllerHost;
  readonly #user: User;
  readonly #needs: InputNeeds;
  #gesture: Gesture = { kind: 'idle' };
  #hadFocus = false;

  constructor(host: HTMLElement & ReactiveControllerHost, user: User, needs: InputNeeds) {
    this.#host = host;
    this.#user = user;
    this.#needs = needs;
    host.addController(this);
  }

  /** Some slide shows follow touches rather than pointers. */
  hostConnected(): void {
    this.#host.addEventListener('touchstart', this.#keepTouch, { passive: true });
  }

  readonly #keepTouch = (event: Event): void => {
    if (this.#gesture.kind === 'pressed') event.stopPropagation();
  };

  get dragged(): string {
    return this.#gesture.kind === 'dragging' ? this.#gesture.square : '';
  }

  hostUpdate(): void {
    this.#hadFocus = !!this.#host.shadowRoot?.activeElement;
  }

  /** A button that has done its work may vanish. The focus that it held stays in the board. */
  hostUpdated(): void {
    const root = this.#host.shadowRoot;
    const grid = root?.querySelector('[role=grid]');
    // Adding the same listener again does nothing.
    for (const type of GRID_EVENTS) grid?.addEventListener(type, this);
    if (this.#hadFocus && !root?.activeElement) this.#host.focus({ preventScroll: true });
  }

  /** The one listener for all of the grid's events. It rests while the grid is a picture. */
  handleEvent(event: Event): void {
    if (!(event.currentTarget as Element).matches('[role=grid]')) return;
    const square = (event.target as HTMLElement).dataset.square ?? '';
    if (event.type === 'keydown') this.#press(event as KeyboardEvent, square);
    else if (event.type === 'focusin') {
      this.cursor = square;
      this.#host.requestUpdate();
    } else if (event.type === 'click') {
      if (square && this.#gesture.kind !== 'dropped') this.#send(square);
    } else this.#point(event as PointerEvent, square);
  }

  #press(event: KeyboardEvent, square: string): void {
    if (event.altKey || event.ctrlKey || event.metaKey || this.#needs.keys.stepOf(event)) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const squares = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>('[data-square]')];
      const size = Math.sqrt(squares.length);
      const at = squares.indexOf(event.target as HTMLElement);
      const clamp = (value: number): number => Math.max(0, Math.min(size - 1, value));
      const { right = 0, down = 0 } = arrow;
      squares[clamp(Math.floor(at / size) + down) * size + clamp((at % size) + right)].focus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) this.#send(square);
      this.#user.byKeyboard = true;
    } else if (event.key === 'Escape' && this.#user.selected) this.#user.select('');
    else if (!this.#needs.keys.ask(event.key.toLowerCase())) return;
    consume(event);
  }

  #point(event: PointerEvent, square: string): void {
    const gesture = this.#gesture;
    const { type, pointerId: pointer, clientX: x, clientY: y } = event;
    const grid = event.currentTarget as HTMLElement;
    if (type === 'pointerdown') {
      if (!event.isPrimary || event.button) return;
      const holdsStone = !!square && !!(event.target as HTMLElement).querySelector('[part~=stone]');
      const hasSteps = this.#needs.view()?.actions.some(({ action }) => action.includes('-'));
      if (!holdsStone || !hasSteps) return this.#become({ kind: 'idle' });
      this.#become({ kind: 'pressed', pointer, square, x, y });
    } else if (!('pointer' in gesture) || gesture.pointer !== pointer) return;
    else if (type === 'pointermove' && event.buttons) {
      if (gesture.kind === 'dragging') this.#carry(grid, event);
      else if (Math.hypot(x - gesture.x, y - gesture.y) > DRAG_THRESHOLD_PX) {
        grid.setPointerCapture(pointer);
        this.#carry(grid, event);
        this.#become({ kind: 'dragging', pointer, square: gesture.square });
      }
    } else if (type === 'pointerup' && gesture.kind === 'dragging') this.#drop(gesture.square, x, y);
    else this.#become({ kind: 'idle' });
    // A slide show would take the same drag for a swipe.
    event.stopPropagation();
  }

  /** Offsets are in the target's own coordinates, so they hold under any transform of the page. */
  #carry(grid: HTMLElement, { target, offsetX, offsetY }: PointerEvent): void {
    const { offsetLeft, offsetTop } = target === grid ? { offsetLeft: 0, offsetTop: 0 } : (target as HTMLElement);
    const zoom = grid.currentCSSZoom || 1;
    const within = (offset: number): string => `${Math.max(0, Math.min(grid.clientWidth, offset))}px`;
    grid.style.setProperty('--x', within(offsetLeft + offsetX / zoom));
    grid.style.setProperty('--y', within(offsetTop + offsetY / zoom));
  }

  #drop(from: string, x: number, y: number): void {
    const target = this.#host.shadowRoot?.elementFromPoint(x, y) as HTMLElement | null;
    const to = target?.dataset.square;
    this.#become({ kind: 'dropped' });
    setTimeout(() => this.#gesture.kind === 'dropped' && this.#become({ kind: 'idle' }));
    if (to) this.#send(to, to === from ? undefined : from);
  }

  #become(gesture: Gesture): void {
    const wasDragged = this.dragged;
    this.#gesture = gesture;
    if (this.dragged !== wasDragged) this.#host.requestUpdate();
  }

  #send(square: string, draggedFrom?: string): void {
    this.#user.byKeyboard = false;
    this.droppedOn = draggedFrom ? square : '';
    this.#needs.taps.tap(square, draggedFrom);
  }
}
