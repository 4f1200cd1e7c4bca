import { strToU8, zipSync } from 'fflate';
import { escapeHtml } from '../../markdown/board-html.js';
import { speaking } from '../messages/words.js';
import { assertBytes } from '../unit/limits.js';
import type { Unit } from '../unit/unit.js';
import { fingerprint } from './fingerprint.js';
import { titleOf, writePage } from './page.js';
import { lessonMarkup, taskIdsOf } from './write-markup.js';

export const START_PAGE = 'index.html';
const MAX_TITLE_LENGTH = 200;

/** A SCORM 1.2 package. `scripts` are the texts of siga-board.js and of the script that reports to the platform. */
export function writeScorm(unit: Unit, scripts: { board: string; scorm: string }): Uint8Array<ArrayBuffer> {
  const body = `<main>
<p id="unreported" class="warning" role="alert" hidden>${escapeHtml(speaking(unit.language)('unreported'))}</p>
${lessonMarkup(unit, { scored: true })}
</main>
<script src="siga-board.js"></script>
<script src="scorm.js"></script>`;
  const content = {
    [START_PAGE]: writePage(unit, body, { 'data-edition': fingerprint(taskIdsOf(unit).filter(Boolean)) }),
    'siga-board.js': scripts.board,
    'scorm.js': scripts.scorm,
  };
  const texts = { 'imsmanifest.xml': writeManifest(unit, Object.keys(content)), ...content };
  const files = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)]));
  assertBytes(Object.values(files).reduce((sum, { length }) => sum + length, 0));
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}

function writeManifest(unit: Unit, files: string[]): string {
  const title = `<title>${escapeHtml([...titleOf(unit)].slice(0, MAX_TITLE_LENGTH).join(''))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="siga-${fingerprint(titleOf(unit))}" version="1"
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
        ${title}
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
