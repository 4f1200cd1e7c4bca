import { type TemplateResult, html, nothing } from 'lit';
import type { Settings } from '../../notation/settings.js';
import type { Picture } from '../../picture/draw.js';
import { type Markup, roomFor } from '../markup.js';
import type { Translator } from '../messages/translator.js';
import { outlineOf, showsMoveTable } from '../modes/modes.js';
import { type Grid, boardView } from './board.js';

/** What a session adds to the picture. */
export interface Dressing {
  /** For the styles. */
  classes: string[];
  grid?: Grid;
  /** The player above the board, and the one below. */
  seats: unknown[];
  evaluation: unknown;
  /** The record's title, and its players and occasion. */
  title: string;
  heading: string;
  panel: unknown;
  onKey: (event: KeyboardEvent) => void;
}

interface Scene {
  settings: Settings;
  markup?: Markup;
  /** Whether it is one of so many boards that it is drawn only near the viewport. */
  inCrowd: boolean;
  picture: Picture;
  /** Shown in the board's place. */
  fault?: { text: string; retry?: () => void };
  dressing?: Dressing;
  tapEarly: (square: string) => void;
}

type Words = Pick<Translator, 'say' | 'language' | 'direction' | 'pageLanguage'>;

export function frameView(scene: Scene, words: Words): TemplateResult {
  const { settings, fault, dressing } = scene;
  const { shape } = outlineOf(settings);
  const classes = [
    settings.theme,
    scene.inCrowd && 'in-crowd',
    shape === 'picture' || settings.controls === 'none' ? 'bare' : `framed ${shape}`,
    showsMoveTable(settings) && 'with-moves',
    // A frame may take its height from its content, so its height says nothing of the screen's.
    window === top && 'fits-screen',
    ...(dressing?.classes ?? []),
  ];
  const error =
    fault &&
    html`<p part="error" role="alert">
      <b>Siga</b>: <bdi .textContent=${fault.text}></bdi>
      ${fault.retry && html`<button type="button" name="retry" @click=${fault.retry}>${words.say('retry')}</button>`}
    </p>`;
  return html`<div class=${classes.filter(Boolean).join(' ')}>
    <div class="sizer"></div>
    <div class="box">
      <div part="frame" lang=${words.language} dir=${words.direction} @keydown=${dressing?.onKey}>
        ${error ?? contentView(scene, words.pageLanguage)}
      </div>
    </div>
  </div>`;
}

/** Until there is a `dressing`, blanks keep the room that it will take. */
function contentView({ settings, markup, picture, dressing, tapEarly }: Scene, language: string): TemplateResult {
  const { shape, hasHeading } = outlineOf(settings);
  const isPicture = shape === 'picture';
  const blank = (name: string): unknown =>
    isPicture || settings.controls === 'none' ? nothing : html`<div class="blank ${name}"></div>`;
  const [above, below] = dressing?.seats ?? [blank('seat above'), blank('seat below')];
  const evaluation =
    dressing?.evaluation ?? (!isPicture && settings.evaluation === 'shown' && html`<div class="blank meter"></div>`);
  const title = picture.caption || (dressing?.title ?? (markup?.src ? '\u00a0' : roomFor(/\[title/i, markup)));
  const heading = hasHeading && (dressing?.heading ?? roomFor(/\[(black|white|event|date) /i, markup));
  return html`<figure>
      ${above}${boardView(picture, dressing?.grid, isPicture ? undefined : tapEarly)}${evaluation || nothing}${below}
      <figcaption part="caption" dir="auto" lang=${language}>
        <slot name="caption" .textContent=${title}></slot>
        ${heading ? html`<small .textContent=${heading}></small>` : nothing}
      </figcaption>
    </figure>
    ${dressing ? dressing.panel : blank('side')}`;
}
