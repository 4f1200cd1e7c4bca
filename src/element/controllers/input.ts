import { type DrawnSquare, rowsOf } from '../../picture/geometry.js';
import type { Size } from '../../rules/squares.js';
import type { ReactiveController } from 'lit';
import type { Context } from '../context.js';

const DRAG_THRESHOLD_PX = 8;
const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-9, 0],
  End: [9, 0],
  PageUp: [0, -9],
  PageDown: [0, 9],
};

type Gesture =
  | { kind: 'idle' }
  | { kind: 'pressed'; pointer: number; square: string; x: number; y: number }
  | { kind: 'dragging'; pointer: number; square: string }
  // The click that a browser sends after a drop is not a tap.
  | { kind: 'dropped' };

/** Turns pointers and keys on the grid into taps and drops for the mode, and keeps the selection and the focus. */
export class Input implements ReactiveController {
  /** The stone that was tapped first, or ''. */
  selected = '';
  /** Whether the last tap was a key. */
  byKeyboard = false;
  /** Where the last drag ended: a stone that was carried there need not slide there. */
  droppedOn = '';
  readonly #context: Context;
  #gesture: Gesture = { kind: 'idle' };
  #cursor = '';
  #hadFocus = false;

  constructor(context: Context) {
    this.#context = context;
    context.host.addController(this);
  }

  /** The squares as they are drawn: the top row first, each from the left. */
  get rows(): DrawnSquare[][] {
    return rowsOf(this.#context.size as Size, this.#context.settings.orientation);
  }

  /** The grid's one tab stop. */
  get cursor(): string {
    const squares = this.rows.flat();
    return (squares.find(({ square }) => square === this.#cursor) ?? squares[squares.length >> 1]).square;
  }

  get dragged(): string {
    return this.#gesture.kind === 'dragging' ? this.#gesture.square : '';
  }

  hostUpdate(): void {
    this.#hadFocus = !!this.#context.host.shadowRoot?.activeElement;
  }

  /** A button that has done its work may vanish. The focus that it held stays in the board. */
  hostUpdated(): void {
    if (this.#hadFocus && !this.#context.host.shadowRoot?.activeElement) this.focus({ preventScroll: true });
  }

  focus(options?: FocusOptions): void {
    this.#context.host.shadowRoot?.querySelector<HTMLElement>(`[data-square="${this.cursor}"]`)?.focus(options);
  }

  select(square: string): void {
    this.selected = square;
    this.#context.session.say();
  }

  deselect(): void {
    this.selected = '';
  }

  /** The one listener for all of the grid's events. */
  handleEvent(event: Event): void {
    const square = (event.target as HTMLElement).dataset.square ?? '';
    if (event instanceof KeyboardEvent) this.#press(event, square);
    else if (event.type === 'focusin') this.#moveCursor(square);
    else if (event.type === 'click') {
      if (square && this.#gesture.kind !== 'dropped') this.#send(square);
    } else this.#point(event as PointerEvent, square);
  }

  #moveCursor(square: string): void {
    this.#cursor = square;
    this.#context.host.requestUpdate();
  }

  #press(event: KeyboardEvent, square: string): void {
    if (event.altKey || event.ctrlKey || event.metaKey || this.#context.mode.stepFor(event)) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const { rows } = this;
      const at = rows.flat().findIndex((cell) => cell.square === square);
      const clamp = (value: number): number => Math.max(0, Math.min(rows.length - 1, value));
      this.#moveCursor(
        rows[clamp(Math.floor(at / rows.length) + arrow[1])][clamp((at % rows.length) + arrow[0])].square,
      );
      this.focus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) this.#send(square);
      this.byKeyboard = true;
    } else if (event.key === 'Escape' && this.selected) this.select('');
    else return;
    event.preventDefault();
  }

  #point(event: PointerEvent, square: string): void {
    const gesture = this.#gesture;
    const { type, pointerId: pointer, clientX: x, clientY: y } = event;
    const grid = event.currentTarget as HTMLElement;
    if (type === 'pointerdown') {
      const holdsStone = !!(event.target as HTMLElement).querySelector('[part~=stone]');
      if (!event.isPrimary || event.button) return;
      this.#become(
        square && holdsStone && this.#context.mode.takesDrags()
          ? { kind: 'pressed', pointer, square, x, y }
          : { kind: 'idle' },
      );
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
    const target = this.#context.host.shadowRoot?.elementFromPoint(x, y) as HTMLElement | null;
    const to = target?.dataset.square;
    this.#become({ kind: 'dropped' });
    setTimeout(() => this.#gesture.kind === 'dropped' && this.#become({ kind: 'idle' }));
    if (to) this.#send(to, to === from ? undefined : from);
  }

  #become(gesture: Gesture): void {
    const wasDragged = this.dragged;
    this.#gesture = gesture;
    if (this.dragged !== wasDragged) this.#context.host.requestUpdate();
  }

  /** Each tap is a job, so it is read against the board that the taps before it leave. */
  #send(square: string, draggedFrom?: string): void {
    const { session, source, host } = this.#context;
    this.byKeyboard = false;
    // The user cannot have meant a tap for a game that is still on its way.
    if (source.starting && host.src) return;
    session.report(
      session.enqueue(() => {
        this.droppedOn = draggedFrom ? square : '';
        return this.#context.mode.tap(square, draggedFrom);
      }),
    );
  }
}
