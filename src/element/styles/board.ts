import { css } from 'lit';

/** Everything on the board is sized in em, and an em is one square. */
export const board = css`
  figure { margin: 0; container-type: inline-size; break-inside: avoid; }

  [part=board] {
    --size: 5;
    --margin: 5.5cqw;
    --cross: 34% 34%;
    position: relative;
    aspect-ratio: 1;
    padding: var(--margin);
    border-radius: 2%;
    background: var(--board);
    color: var(--line);
    font-size: calc((100cqw - 2 * var(--margin)) / var(--size));
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  [part=board], [part=counts] i, [part=evaluation] {
    forced-color-adjust: none;
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }

  .in-crowd [part=board] { content-visibility: auto; }
  [data-size="7"] { --size: 7; }
  [data-size="9"] { --size: 9; --margin: 4.5cqw; }

  .grid { position: relative; box-shadow: .5px .5px 0 .5px; touch-action: manipulation; }
  .grid > div { display: flex; }
  .grid i, [part=marks], [part=coordinates] { position: absolute; pointer-events: none; }

  [part~=square] { position: relative; flex: 1; height: 1em; box-shadow: inset 1px 1px; }
  /* A square with no state has the one part, and needs no second layer. */
  [part~=square]::before, [part^="square "]::after, [part~=square]:hover::after, [part~=victim] i::after { content: ''; position: absolute; inset: 0; }
  [part~=square]::after { border-radius: 50%; }
  [part~=square]:focus-visible { z-index: 2; border-radius: 12%; outline: 3px solid #000; outline-offset: -2px; box-shadow: 0 0 0 3px #fff; }
  [part~=last]::before { background: color-mix(in srgb, var(--accent) 16%, #0000); }

  /* A cross on the centre, on a stone about to be taken, and where one has just been. */
  [part~=centre]::after, [part~=emptied]::after, [part~=victim] i::after {
    --stroke: #0000 46%, currentColor 47% 53%, #0000 54%;
    background: linear-gradient(45deg, var(--stroke)) center / var(--cross) no-repeat, linear-gradient(-45deg, var(--stroke)) center / var(--cross) no-repeat;
  }

  [part~=emptied]::after { --cross: 20% 20%; color: var(--danger); }
  /* A safe centre has a double wall. */
  [part~=safe] { border-radius: 14%; box-shadow: inset 0 0 0 .025em, inset 0 0 0 .05em var(--board), inset 0 0 0 .07em; }

  .grid i { z-index: 1; inset: 15%; transition: scale var(--duration); }
  i { border: 1.5px solid var(--line); border-radius: 50%; }
  [part~=black], i.black { --shine: #fff5; background-color: var(--black); }
  [part~=white], i.white { --shine: #fff; background-color: var(--white); }

  /* A touch is held only where it may start a drag: anywhere else the page scrolls. */
  [part~=movable] { cursor: grab; touch-action: none; }
  [part~=target], [part~=removable], .placing [part~=square]:not([part~=centre]):empty, .edit [part~=square] { cursor: pointer; }
  @media (hover: hover) { .placing [part~=square]:not([part~=centre]):empty:hover::after { inset: 15%; background: #0002; } }
  [part~=movable]::after { inset: 7%; border: .03em solid var(--accent); }
  .capturing [part~=movable]::after { inset: 3%; border-width: .065em; background: #fffc; }
  [part=board] [part~=selected]::after { inset: 0; border: .08em solid var(--accent); background: #fffc; }
  [part~=selected] i { scale: 1.08; }
  [part~=removable]::after { inset: 4%; border: .05em dashed var(--danger); }
  [part=board] [part~=target]::after { inset: 36%; background: var(--accent); }
  [part~=victim]::after { inset: 4%; border: .055em solid var(--danger); }
  [part~=victim] i::after { --cross: 50% 50%; color: var(--danger); }
  [part~=victim] [part~=black]::after { color: var(--white); }

  .lifted { opacity: .3; }
  .grid .carried { z-index: 3; inset: var(--y) auto auto var(--x); width: .8em; height: .8em; translate: -50% -50%; }
  .leaving { opacity: 0; }

  @media (prefers-reduced-motion: no-preference) {
    .dropping { animation: drop var(--duration) ease-out; }
    .grid .sliding { z-index: 2; animation: slide var(--duration) ease-in-out; }
    .leaving { animation: leave var(--duration) calc(var(--duration) * .9) ease-in backwards; }
  }

  @media (prefers-reduced-motion) { .grid i { transition: none; } }

  .up { --from: 0 1em; }
  .down { --from: 0 -1em; }
  .left { --from: 1em 0; }
  .right { --from: -1em 0; }

  @keyframes drop { from { scale: 1.3; opacity: .3; } }
  @keyframes slide { from { translate: var(--from); } }
  @keyframes leave { from { opacity: 1; } to { scale: .3; } }

  [part=marks] { z-index: 2; inset: var(--margin); width: calc(100% - 2 * var(--margin)); color: var(--mark); }

  [part=coordinates] { display: flex; align-items: center; justify-content: space-around; font-size: clamp(9px, 3cqw, 16px); font-weight: 600; line-height: 1; }
  .files { inset: auto var(--margin) 0; height: var(--margin); }
  .ranks { inset: var(--margin) auto var(--margin) 0; width: var(--margin); flex-direction: column; }
`;
