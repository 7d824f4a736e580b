import { MINUTE } from '../domain/time';

/** Hands a file to the browser, which makes its name safe for the disk. */
export function download(name: string, content: BlobPart): void {
  // With this type a browser can only save the file, and never shows it as a page of our site.
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}
