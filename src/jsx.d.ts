// The types of the main entry: all that it exports, and the tag in React's and Preact's JSX.
// A project may have neither library, or have one without its types, so nothing here may be an error then.
/* eslint-disable @typescript-eslint/ban-ts-comment */
import type { SigaBoard, SigaEventMap, SigaLesson } from './index.js';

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
type Numeric = 'size' | 'level' | 'ply';

type Attributes = Pick<SigaBoard, Text | Choice | 'bot'> & {
  [Name in Numeric]: SigaBoard[Name] | `${SigaBoard[Name]}`;
} & Record<'storage-key' | 'worker-src' | 'black-name' | 'white-name' | 'class', string> & {
    [Type in keyof SigaEventMap as `on${Type}`]: (event: SigaEventMap[Type]) => void;
  };

type Props = { [Name in keyof Attributes]?: Attributes[Name] | undefined };

type LessonProps = Partial<Record<'storage-key' | 'hide' | 'class', string>> & {
  'onsiga-progress'?: (event: HTMLElementEventMap['siga-progress']) => void;
};

// @ts-ignore
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      'siga-board': import('react').DetailedHTMLProps<import('react').HTMLAttributes<SigaBoard>, SigaBoard> & Props;
      // @ts-ignore
      'siga-link': import('react').HTMLAttributes<HTMLElement> & { for?: string };
      // @ts-ignore
      'siga-lesson': import('react').DetailedHTMLProps<import('react').HTMLAttributes<SigaLesson>, SigaLesson> &
        LessonProps;
    }
  }
}

// @ts-ignore
declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      'siga-board': import('preact').HTMLAttributes<SigaBoard> & Props;
      // @ts-ignore
      'siga-link': import('preact').HTMLAttributes<HTMLElement> & { for?: string };
      // @ts-ignore
      'siga-lesson': import('preact').HTMLAttributes<SigaLesson> & LessonProps;
    }
  }
}

export {};
