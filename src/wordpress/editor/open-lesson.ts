import { openFile, openText } from '../../builder/formats/open.js';
import { unitMarkup } from '../../builder/formats/write-markup.js';
import { explain } from '../../builder/messages/explain.js';
import { speaking } from '../../builder/messages/words.js';
import { canBeShown } from '../../builder/unit/obstacles.js';
import { languageOf, nameOf } from '../../builder/unit/unit.js';
import { __, language } from './wordpress.js';

/** The block's attributes for a lesson, or why there are none, in the writer's language. */
type Opened = { lesson: string; caption: string } | { problem: string };

export async function openLesson(source: string | Blob): Promise<Opened> {
  const spoken = languageOf(language);
  const say = speaking(spoken);
  try {
    const {
      unit,
      losses,
      source: typed,
    } = await (typeof source === 'string' ? openText(source, spoken) : openFile(source, spoken));
    if (losses.length) return { problem: __('Some of this HTML would be lost. Open it in the lesson builder first.') };
    if (typed?.problems.length || !unit.chapters.every(canBeShown)) return { problem: say('problem-unfinished') };
    return { lesson: withoutPictures(unitMarkup(unit, { pasted: true })), caption: nameOf(unit) };
  } catch (error) {
    return { problem: explain(error, say) };
  }
}

/** The server lets no SVG or style sheet through, so they would only make the post long. */
function withoutPictures(html: string): string {
  return html.replace(/<(svg|style)\b.*?<\/\1>/gs, '');
}
