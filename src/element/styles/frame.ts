import { css } from 'lit';

/** The layout and the panels. They take the page's text colour and tint with it, so they suit light and dark pages alike. */
export const frame = css`
  :host { display: block; width: 440px; max-width: 100%; container-type: inline-size; }
  :host([hidden]) { display: none; }
  *, ::before, ::after { box-sizing: border-box; }

  /* Whatever a page's own styles hand down stops here, but for these few. */
  [part=frame] {
    all: initial;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0 1.2em;
    isolation: isolate;
    color: var(--siga-text, currentColor);
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    font-family: var(--siga-font, system-ui, sans-serif);
    line-height: 1.35;
    overflow-wrap: anywhere;
    --tint: color-mix(in srgb, currentColor 7%, #0000);
    --edge: color-mix(in srgb, currentColor 28%, #0000);
  }

  @container (min-width: 680px) {
    [part=frame]:not(.diagram, .none) { grid-template-columns: minmax(0, 3fr) minmax(290px, 2fr); }
    [part=frame] [part=moves] { flex: 1 1 8em; }
  }

  figcaption, .side { font-size: .92em; }
  figcaption { margin-top: .4em; text-align: center; }
  p { margin: 0; }
  .side { position: relative; display: flex; flex-direction: column; gap: .45em; }
  .row, .now, .arrows, [part=counts], [part=counts] span { display: flex; align-items: center; gap: .35em; }
  .row { flex-wrap: wrap; }
  .row:empty { display: none; }
  [part=controls] :is(button, span) { flex: auto; }
  .arrows { direction: ltr; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  [part=counts] { justify-content: space-between; }
  [part=counts] span { padding: .2em 0; border-bottom: 3px solid #0000; white-space: nowrap; forced-color-adjust: preserve-parent-color; }
  [part=counts] .acting { border-color: currentColor; }
  [part=counts] i { width: 1.1em; height: 1.1em; border-color: #888; }

  /* Heights are fixed, so that the page does not jump as the game goes on. */
  :not(.none) > * > .now { min-height: 2.9em; }
  @container (max-width: 380px) { :is(.play, .replay, .edit):not(.none) > * > .now { min-height: 4.1em; } }
  [part=status] { flex: 1; font-weight: 600; }
  .notice, .result { align-self: stretch; align-content: center; padding-inline-start: .5em; border-inline-start: 5px solid #d9822b; }
  .result { border-color: #2e9e5b; background: var(--tint); }
  .now button { max-width: 45%; border-color: currentColor; }
  [part=comment], [part=moves], [part=new-game], [part=error] { padding: .4em .6em; border: 1px solid #0000; border-radius: .5em; background: var(--tint); }
  /* It ends halfway down a line, to show that there is more. */
  [part=comment] { height: 6.6em; overflow: auto; white-space: pre-line; }
  [part=error] { grid-column: 1 / -1; padding: 1em; border: 2px solid #d33; }

  button, select { font: inherit; }
  option { background: Canvas; color: CanvasText; }
  button, select, summary { color: inherit; cursor: pointer; touch-action: manipulation; }
  :focus-visible { outline: 2px solid; outline-offset: 1px; }

  [part=button], select {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    min-height: 2.5em;
    padding: 0 .65em;
    border: 1px solid var(--edge);
    border-radius: .5em;
    background: var(--tint);
    line-height: 1.15;
    overflow-wrap: normal;
  }

  [aria-disabled] { opacity: .45; cursor: default; }
  [aria-pressed=true], [aria-expanded=true], [aria-current] { box-shadow: inset 0 0 0 2px; font-weight: 600; }
  @media (forced-colors: active) { [aria-pressed=true], [aria-current] { text-decoration: underline; } }
  @media (hover: hover) { button:hover:not([aria-disabled]) { background: color-mix(in srgb, currentColor 14%, #0000); } }
  button svg { width: 1.3em; fill: none; stroke: currentColor; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
  label { display: grid; flex: auto; gap: .1em; margin-inline-end: .2em; }
  select { height: 2.5em; padding: 0 .3em; }
  [part=new-game] { align-items: end; }
  progress { width: 25%; }
  code { direction: ltr; user-select: all; }
  summary { padding: .25em 0; }
  ul { margin: 0; padding-inline-start: 1.2em; }

  [part=moves] { position: relative; height: 5.6em; overflow: auto; }
  .replay [part=moves] { height: 10em; }
  .entry { display: inline-block; white-space: nowrap; }
  .entry small { margin: 0 .2em 0 .4em; }
  [part=moves]:empty::before { content: attr(aria-label); opacity: .7; }
  [part=move] { min-width: 24px; min-height: 24px; padding: 0 .25em; border: 0; border-radius: .3em; background: none; font-weight: 600; }
  [part=remark] { margin-right: .3em; font-style: italic; }
  [data-depth]:not([data-depth="0"]) { margin-left: .5em; padding-left: .4em; border-left: 2px solid var(--edge); }
  [part=moves] p[data-depth="2"] { margin-left: 1.3em; }
  [part=moves] p[data-depth="3"] { margin-left: 2.1em; }

  [part=evaluation] { height: 10px; margin-top: .4em; overflow: hidden; border: 1px solid #888; border-radius: 5px; background: var(--white); fill: var(--black); }
  [part=evaluation] svg { display: block; }

  @media print { .row, .now button { display: none; } }
`;
