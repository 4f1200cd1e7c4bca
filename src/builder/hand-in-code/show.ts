import { encode } from 'uqr';

const SVG = 'http://www.w3.org/2000/svg';
/** The most capitals and digits that a QR code holds. A line of 200 tasks has about 2,700. */
const CAPACITY = 4296;
const PIXELS_A_MODULE = 5;

/** From now on, each lesson of the page shows the line that a pupil hands in as a QR code too. */
export function showHandInCodes(): void {
  document.addEventListener('siga-hand-in', ({ target, detail: { line } }) => {
    const lesson = target as Element;
    lesson.querySelector(':scope > [slot=hand-in]')?.remove();
    if (line.length <= CAPACITY) lesson.append(codeFor(line));
  });
}

/** Black on white in any colour scheme, since not every camera reads the reverse. */
function codeFor(line: string): SVGElement {
  const { size, data } = encode(line, { border: 4 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  const code = svgElement('svg', { slot: 'hand-in', viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': 'QR' });
  code.append(svgElement('path', { d: modules.join(''), fill: '#000', 'shape-rendering': 'crispEdges' }));
  code.style.cssText = `display: block; width: ${size * PIXELS_A_MODULE}px; max-width: 100%; margin-block: 0.8em;
    background: #fff; color-scheme: only light; forced-color-adjust: none`;
  return code;
}

function svgElement(name: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  return element;
}
