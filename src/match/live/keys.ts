// All of a live match's cryptography, by Web Crypto. Keys are hexadecimal text, which no chat takes for markup.

const CURVE = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const SECRET_BYTES = 16;
const NONCE_BYTES = 12;

const encode = (value: unknown): Uint8Array<ArrayBuffer> => new TextEncoder().encode(JSON.stringify(value));
const randomBytes = (length: number): Uint8Array<ArrayBuffer> => crypto.getRandomValues(new Uint8Array(length));

function toHex(bytes: ArrayBuffer | Uint8Array): string {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function fromHex(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

export function randomSecret(): string {
  return toHex(randomBytes(SECRET_BYTES));
}

export async function fingerprintOf(value: unknown): Promise<string> {
  return toHex((await crypto.subtle.digest('SHA-256', encode(value))).slice(0, SECRET_BYTES));
}

/** Another secret, for one purpose, which gives nothing of the first away. */
export async function derive(secret: string, purpose: string): Promise<string> {
  const key = await crypto.subtle.importKey('raw', fromHex(secret), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
  return toHex((await crypto.subtle.sign('HMAC', key, encode(purpose))).slice(0, SECRET_BYTES));
}

/** The two halves of a person's key for one match. */
export interface KeyPair {
  publicKey: string;
  privateKey: string;
}

export type Sign = (value: unknown) => Promise<string>;

export async function newKeyPair(): Promise<KeyPair> {
  const { privateKey } = await crypto.subtle.generateKey(CURVE, true, ['sign']);
  return keyPairOf(toHex(await crypto.subtle.exportKey('pkcs8', privateKey)));
}

export async function keyPairOf(privateKey: string): Promise<KeyPair> {
  const { x, y } = await crypto.subtle.exportKey('jwk', await importPrivate(privateKey));
  return { publicKey: `${x}.${y}`, privateKey };
}

export async function signerOf(privateKey: string): Promise<Sign> {
  const key = await importPrivate(privateKey);
  return async (value) => toHex(await crypto.subtle.sign(CURVE, key, encode(value)));
}

/** May reject, if `publicKey` is no key. */
export async function isSigned(value: unknown, publicKey: string, signature: string): Promise<boolean> {
  const [x, y] = publicKey.split('.');
  const key = await crypto.subtle.importKey('jwk', { kty: 'EC', crv: CURVE.namedCurve, x, y }, CURVE, false, [
    'verify',
  ]);
  return crypto.subtle.verify(CURVE, key, fromHex(signature), encode(value));
}

function importPrivate(privateKey: string): Promise<CryptoKey> {
  return crypto.subtle.importKey('pkcs8', fromHex(privateKey), CURVE, true, ['sign']);
}

export interface Cipher {
  encrypt(value: unknown): Promise<Uint8Array>;
  /** Rejects whatever was not encrypted with the same key, or was changed since. */
  decrypt(bytes: Uint8Array): Promise<unknown>;
}

export async function cipherOf(secret: string): Promise<Cipher> {
  const name = 'AES-GCM';
  const keyBytes = fromHex(await derive(secret, 'cipher'));
  const key = await crypto.subtle.importKey('raw', keyBytes, name, false, ['encrypt', 'decrypt']);
  return {
    async encrypt(value) {
      const iv = randomBytes(NONCE_BYTES);
      const body = new Uint8Array(await crypto.subtle.encrypt({ name, iv }, key, encode(value)));
      const message = new Uint8Array(NONCE_BYTES + body.length);
      message.set(iv);
      message.set(body, NONCE_BYTES);
      return message;
    },
    async decrypt(bytes) {
      const [iv, body] = [bytes.slice(0, NONCE_BYTES), bytes.slice(NONCE_BYTES)];
      return JSON.parse(new TextDecoder().decode(await crypto.subtle.decrypt({ name, iv }, key, body)));
    },
  };
}
