import type { Cipher } from './types';

const KEY_BYTES = 32;
const IV_BYTES = 12;

const randomBytes = (count: number) => crypto.getRandomValues(new Uint8Array(count));
const toBase64 = (bytes: Iterable<number>) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
const fromBase64 = (text: string) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));

const importKey = (key: string) =>
  crypto.subtle.importKey('raw', fromBase64(key), 'AES-GCM', false, ['encrypt', 'decrypt']);

/** AES-256-GCM. Sealed text is the base64 of a random IV followed by the ciphertext. */
export const webCipher: Cipher = {
  newKey: () => toBase64(randomBytes(KEY_BYTES)),

  async seal(key, text) {
    const iv = randomBytes(IV_BYTES);
    const plain = new TextEncoder().encode(text);
    const sealed = await crypto.subtle.encrypt(
      { name: 'AES-GCM', iv },
      await importKey(key),
      plain,
    );
    return toBase64([...iv, ...new Uint8Array(sealed)]);
  },

  async open(key, sealed) {
    const bytes = fromBase64(sealed);
    const algorithm = { name: 'AES-GCM', iv: bytes.slice(0, IV_BYTES) };
    const plain = await crypto.subtle.decrypt(
      algorithm,
      await importKey(key),
      bytes.slice(IV_BYTES),
    );
    return new TextDecoder().decode(plain);
  },
};
