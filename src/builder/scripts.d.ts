// The build gives these the text of other scripts. A page on disk may not fetch them.
declare module 'siga:board-script' {
  export const boardScript: string;
}
declare module 'siga:scorm-script' {
  export const scormScript: string;
}
