import { css, unsafeCSS } from 'lit';
import { type Palette, THEMES } from '../../picture/themes.js';

function declare({ board, ink, paper, mark }: Palette): string {
  return `--theme-board:${board};--theme-ink:${ink};--theme-paper:${paper};--theme-mark:${mark}`;
}

const palettes = Object.entries(THEMES).map(([name, palette]) =>
  unsafeCSS(
    `.${name}{${declare(palette)}}` +
      `@supports (color:light-dark(red,red)){.${name}{--theme-board:light-dark(${palette.board},${palette.dimBoard})}}`,
  ),
);

/** On paper and in forced colours every theme is the print theme. */
const onPaper = unsafeCSS(
  `@media print,(forced-colors:active){[part=frame]{${declare(THEMES.print)};--print-ink:#000}}`,
);

/** A theme is a set of defaults, each of which a page overrides with the `--siga-` property of the same name. */
const looks = css`
  [part=frame] {
    --board: var(--siga-board, var(--theme-board));
    --line: var(--siga-line, var(--theme-ink));
    --black: var(--siga-black, var(--theme-ink));
    --white: var(--siga-white, var(--theme-paper));
    --accent: var(--siga-accent, var(--print-ink, #006473));
    --danger: var(--siga-danger, var(--print-ink, #96120b));
    --mark: var(--siga-mark, var(--theme-mark));
    --print-ink: initial;
    --duration: var(--siga-duration, 200ms);
  }

  .print { --print-ink: #000; }

  /* Sand: hollows scooped out of grainy ground, and pebbles that are not quite round. */
  @media screen and (forced-colors: none), screen and (not (forced-colors)) {
    .sand [part=board] {
      border-radius: 4%;
      background:
        radial-gradient(circle, #6b450f2e .5px, #0000 1px) 0 0 / 11px 17px,
        radial-gradient(circle, #6b450f2e .5px, #0000 1px) 5px 3px / 19px 13px,
        radial-gradient(circle, #6b450f2e .5px, #0000 1px) 2px 9px / 23px 19px,
        radial-gradient(circle, #fff7 .5px, #0000 1px) 3px 2px / 17px 11px,
        radial-gradient(circle at 30% 20%, #fff4, #0000 55%, #7a4a101f),
        var(--board);
      box-shadow: inset 0 1px 2px #fff8, inset 0 -2px 6px #5a370f55, 0 1px 4px #0003;
    }

    .sand .grid, .sand [part~=square]:not([part~=safe], :focus-visible) { box-shadow: none; }

    .sand [part~=square]::before {
      inset: 6%;
      border-radius: 50%;
      background: radial-gradient(circle at 58% 64%, #7a4a1010, #7a4a1038);
      box-shadow: inset .05em .08em .12em #5a370f8c, inset -.03em -.04em .07em #fff5, .02em .04em .05em #fff7;
    }

    .sand [part~=last]::before { box-shadow: inset .05em .08em .12em #5a370f8c, 0 0 0 .04em #fff3b8, 0 0 .1em .05em #ffe680; }

    .sand [part=board] i {
      border: 0;
      border-radius: 52% 48% 50% 50% / 49% 53% 47% 51%;
      background-image: radial-gradient(circle at 34% 28%, var(--shine), #0000 48%), radial-gradient(circle at 38% 32%, #0000 45%, #2d1a0552);
      box-shadow: .03em .06em .08em #2d1a05a0, 0 0 0 1px #2d1a0566;
    }

    .sand [part=board] :nth-child(3n) > i { border-radius: 46% 54% 48% 52% / 53% 47% 53% 47%; }
    .sand [part=board] :nth-child(even) > :nth-child(even) > i { border-radius: 55% 45% 53% 47% / 48% 51% 49% 52%; }
  }
`;

export const themes = [palettes, looks, onPaper];
