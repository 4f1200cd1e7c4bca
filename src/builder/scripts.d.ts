// The build gives this the text of other scripts. A page on disk may not fetch them.
declare module 'siga:scripts' {
  export const boardScript: string;
  export const handInCodeScript: string;
  export const scormScript: string;
}
