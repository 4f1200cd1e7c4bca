// What hand-written HTML may hold, and a unit cannot.
import { BOARD_OPTIONS } from '../unit/unit.js';
import type { Loss } from './opening.js';
import { MEDIA, WEB_ADDRESS } from './prose.js';

const BOARD_ATTRIBUTES = [
  ...['id', 'lang', 'mode', 'size', 'rules', 'position', 'record', 'marks', 'caption', 'ai', 'level', 'goal', 'theme'],
  ...BOARD_OPTIONS,
];
const LESSON_ATTRIBUTES = ['id', 'lang', 'dir', 'storage-key'];
const MAX_QUOTED = 60;

export function lossesInProse(nodes: Node[]): Loss[] {
  const elements = nodes.flatMap((node) => (node instanceof Element ? [node, ...node.querySelectorAll('*')] : []));
  return elements.flatMap((element): Loss[] => {
    const { localName, textContent } = element;
    const address = element.getAttribute('src') ?? element.getAttribute('href');
    if (element.parentElement?.closest(MEDIA)) return [];
    if (element.matches(MEDIA)) return [loss('loss-media', element.getAttribute('alt') || address || `<${localName}>`)];
    if (element.matches('table')) return [loss('loss-table', textContent ?? '')];
    if (element.matches('a[href]') && !WEB_ADDRESS.test(address ?? '')) return [loss('loss-link', address ?? '')];
    const isLive =
      element.matches('button, input, select, textarea, details, section script') || localName.includes('-');
    return isLive && localName !== 'siga-lesson' ? [loss('loss-element', `<${localName}>`)] : [];
  });
}

/** `theme` is the unit's, which all its boards share. */
export function lossesOnBoard(board: Element, theme: string): Loss[] {
  const changed: Record<string, (value: string) => boolean> = {
    mode: (mode) => mode === 'edit' || mode === 'analysis',
    ai: (sides) => sides === 'both',
    theme: (own) => own !== theme,
  };
  const lost = [...board.attributes].filter(
    ({ name, value }) => !isKnown(name, [...BOARD_ATTRIBUTES, 'src']) || changed[name]?.(value.trim().toLowerCase()),
  );
  const slotted = [...board.querySelectorAll(':scope > [slot]:not([slot=caption], [slot=fallback])')];
  return [
    ...lost.map(attributeLoss),
    ...slotted.map(({ localName, slot }) => loss('loss-element', `<${localName} slot="${slot}">`)),
    ...(board.hasAttribute('src') ? [loss('loss-src', board.getAttribute('src') ?? '')] : []),
  ];
}

export function lossesOnLesson(lesson: Element): Loss[] {
  return [...lesson.attributes].filter(({ name }) => !isKnown(name, LESSON_ATTRIBUTES)).map(attributeLoss);
}

export function loss(key: Loss['key'], text: string): Loss {
  const what = text.replace(/\s+/g, ' ').trim();
  return { key, what: what.length > MAX_QUOTED ? `${what.slice(0, MAX_QUOTED)}…` : what };
}

function isKnown(name: string, known: readonly string[]): boolean {
  return known.includes(name) || name.startsWith('data-siga-');
}

function attributeLoss({ name, value }: Attr): Loss {
  return loss('loss-attribute', `${name}="${value}"`);
}
