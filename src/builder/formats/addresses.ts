/** Where the author has put the files that pasted HTML and links need. '' stands for the builder's own. */
export interface Addresses {
  script: string;
  viewer: string;
}

const ON_THIS_COMPUTER = /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/i;

/** Without a scheme, `example.org/siga-board.js` would be looked for in a folder of that name. */
export function isUsable(name: keyof Addresses, address: string): boolean {
  if (/\s/.test(address)) return false;
  if (name === 'script' && /^\.{0,2}\//.test(address)) return true;
  return /^(https?|file):\/\//i.test(address) && isUrl(address);
}

function isUrl(address: string): boolean {
  try {
    return !!new URL(address);
  } catch {
    return false;
  }
}

export function isOnThisComputer(address: string): boolean {
  return ON_THIS_COMPUTER.test(address);
}
