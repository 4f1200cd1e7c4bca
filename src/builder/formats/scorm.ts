import { strToU8, zipSync } from 'fflate';
import { fingerprint } from '../../game/task-fingerprint.js';
import { escapeHtml } from '../../markdown/board-html.js';
import { speaking } from '../messages/words.js';
import { assertBytes } from '../unit/limits.js';
import { type Unit, isTask } from '../unit/unit.js';
import { titleOf, writePage } from './page.js';
import { lessonMarkup } from './write-markup.js';

export const START_PAGE = 'index.html';
const MAX_TITLE_LENGTH = 200;

/** A SCORM 1.2 package. `scripts` are the texts of siga-board.js and of the script that reports to the platform. */
export function writeScorm(unit: Unit, scripts: { board: string; scorm: string }): Uint8Array<ArrayBuffer> {
  const warning = (id: 'unreported' | 'unrecorded'): string =>
    `<p id="${id}" class="warning" role="alert" hidden>${escapeHtml(speaking(unit.language)(id))}</p>`;
  const body = `<main>
${warning('unreported')}
${warning('unrecorded')}
${lessonMarkup(unit, { scored: true })}
</main>
<script src="siga-board.js"></script>
<script src="scorm.js"></script>`;
  const content = {
    [START_PAGE]: writePage(unit, body),
    'siga-board.js': scripts.board,
    'scorm.js': scripts.scorm,
  };
  const texts = { 'imsmanifest.xml': writeManifest(unit, Object.keys(content)), ...content };
  const files = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)]));
  assertBytes(Object.values(files).reduce((sum, { length }) => sum + length, 0));
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}

/** A platform keeps results by the item's identifier across uploads, so that never changes. */
function writeManifest(unit: Unit, files: string[]): string {
  const isMarked = unit.passMark > 0 && unit.chapters.some(isTask);
  const title = `<title>${escapeHtml([...titleOf(unit)].slice(0, MAX_TITLE_LENGTH).join(''))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="siga-${fingerprint(unit.id)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="unit">
    <organization identifier="unit">
      ${title}
      <item identifier="lesson" identifierref="page">
        ${title}${isMarked ? `<adlcp:masteryscore>${unit.passMark}</adlcp:masteryscore>` : ''}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${START_PAGE}">
      ${files.map((name) => `<file href="${name}"/>`).join('\n      ')}
    </resource>
  </resources>
</manifest>
`;
}
