import { type TemplateResult, html } from 'lit';
import type { Say } from '../messages/words.js';
import { chapterName } from '../unit/chapter-name.js';
import { obstacleOf } from '../unit/obstacles.js';
import type { Unit } from '../unit/unit.js';
import { workingCopy } from './way.js';

/** Stands in the place of the steps that need every chapter finished. */
export function unfinishedView(unit: Unit, say: Say, turnTo: (index: number) => void): TemplateResult {
  const entries = unit.chapters.map((chapter, index) => {
    const obstacle = obstacleOf(chapter);
    const name = chapterName(chapter, index, say);
    const link = html`<a href="#write" @click=${() => turnTo(index)}><bdi>${name}</bdi></a>`;
    return obstacle && html`<li>${link}: ${say(`obstacle-${obstacle}`)}</li>`;
  });
  return html`<div class="problem" id="unfinished">
      <p>${say('not-ready')}</p>
      <ul>
        ${entries}
      </ul>
    </div>
    <div class="ways">${workingCopy(unit, say)}</div>`;
}
