/** The little of Node that the plugin for markdown-it uses. */
declare module 'fs' {
  export function existsSync(path: string): boolean;
  export function readFileSync(path: string, encoding: 'utf8'): string;
}
