import { type TemplateResult, html } from 'lit';
import type { Say } from '../element/messages/translator.js';
import type { Buttons } from '../element/views/buttons.js';
import { type Scene, contentsView, pagerView, rowView } from './contents.js';

/** What stands around the chapter. */
export interface Frame {
  /** Of the lesson's own words. The chapters keep the page's. */
  direction: 'ltr' | 'rtl';
  pupil: string;
  /** Left out where the reader may not give a name. */
  askName?: () => void;
  /** What the pupil is being asked. */
  sheet?: TemplateResult;
  /** The summary, or the worksheet's key. */
  end?: TemplateResult;
  isWorksheet: boolean;
  isUnsaved: boolean;
  printButtons: Buttons;
}

export function frameView(scene: Scene, frame: Frame, say: Say): TemplateResult {
  const { direction, pupil, askName, sheet, end, isWorksheet, isUnsaved, printButtons } = frame;
  const { chapter, titles, results } = scene;
  const solved = results.filter(({ status }) => status === 'solved').length;
  const name = html`<bdi>${pupil || (askName && say('give-name'))}</bdi>`;
  return html`<div class="screen" dir=${direction}>
      ${contentsView(scene, say)}
      <div class="who">
        <progress
          aria-hidden="true"
          value=${results.length ? solved : chapter}
          max=${results.length || titles.length}
        ></progress>
        ${askName ? html`<button aria-expanded=${!!sheet} @click=${askName}>${name}</button>` : name}
      </div>
      <div class="pupil">${sheet}</div>
      <b role="status">${isUnsaved ? say('progress-unsaved') : ''}</b>
    </div>
    <p class="name" dir=${direction}>${say('name')}: <bdi>${(!isWorksheet && pupil) || '_'.repeat(20)}</bdi></p>
    <div class="page">
      <slot class=${isWorksheet ? 'worksheet' : ''}></slot>
      <div dir=${direction}>${end}</div>
    </div>
    <div class="screen" dir=${direction}>
      ${pagerView(scene, say)}
      <div class="quiet">${rowView(printButtons, say)}</div>
    </div>`;
}
