// The types of the main entry: all that it exports, and the tags in React's and Preact's JSX.
// A project may have neither library, or have one without its types, so nothing here may be an error then.
/* eslint-disable @typescript-eslint/ban-ts-comment */
import type { SigaBoard, SigaEventMap, SigaLesson, SigaLink } from './index.js';
import type { SigaMatch, SigaMatchEventMap } from './match.js';

export * from './index.js';

type Text = 'rules' | 'position' | 'record' | 'src' | 'marks' | 'caption' | 'hide';
type Choice =
  | 'mode'
  | 'goal'
  | 'ai'
  | 'player'
  | 'controls'
  | 'orientation'
  | 'coordinates'
  | 'theme'
  | 'evaluation'
  | 'start'
  | 'offers'
  | 'sound';
type Numeric = 'size' | 'level' | 'ply' | 'game';

type Listeners<Type extends keyof HTMLElementEventMap> = {
  [Name in Type as `on${Name}`]: (event: HTMLElementEventMap[Name]) => void;
};

type Optional<Attributes> = { [Name in keyof Attributes]?: Attributes[Name] | undefined };

/** A board's events bubble, so the elements around it take listeners for them too. */
type Common = Record<'class', string> & Listeners<keyof SigaEventMap>;

type BoardProps = Optional<
  Common &
    Pick<SigaBoard, Text | Choice | 'bot'> & {
      [Name in Numeric]: SigaBoard[Name] | `${SigaBoard[Name]}`;
    } & Record<'storage-key' | 'worker-src' | 'black-name' | 'white-name', string>
>;

type LessonProps = Optional<
  Common &
    Pick<SigaLesson, 'pupil' | 'answers' | 'hide'> &
    Record<'storage-key', string> &
    Listeners<'siga-progress' | 'siga-hand-in'>
>;

type MatchProps = Optional<Common & Pick<SigaMatch, 'broker'> & Listeners<keyof SigaMatchEventMap>>;

type LinkProps = Optional<Record<'for' | 'class', string> & Listeners<'siga-error'>>;

// @ts-ignore
type InReact<Element> = import('react').DetailedHTMLProps<import('react').HTMLAttributes<Element>, Element>;
// @ts-ignore
type InPreact<Element extends EventTarget> = import('preact').HTMLAttributes<Element>;

// @ts-ignore
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'siga-board': InReact<SigaBoard> & BoardProps;
      'siga-link': InReact<SigaLink> & LinkProps;
      'siga-lesson': InReact<SigaLesson> & LessonProps;
      'siga-match': InReact<SigaMatch> & MatchProps;
    }
  }
}

// @ts-ignore
declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'siga-board': InPreact<SigaBoard> & BoardProps;
      'siga-link': InPreact<SigaLink> & LinkProps;
      'siga-lesson': InPreact<SigaLesson> & LessonProps;
      'siga-match': InPreact<SigaMatch> & MatchProps;
    }
  }
}

export {};
