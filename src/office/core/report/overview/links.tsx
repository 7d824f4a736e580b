import { toHex } from '@exodus/bytes/hex.js';
import { createContext, useContext, type ReactNode } from 'react';
import type { Place } from './place';

export const anchorOfDepartment = (name: string): string =>
  `d-${toHex(new TextEncoder().encode(name))}`;

/** How a link reaches a place: in this file, in another, or through the staff's page. Null if it cannot. */
export type Linker = (place: Place) => { href: string; 'data-place'?: string } | null;

export const LinkContext = createContext<Linker>(() => null);

export function PlaceLink({ to, children }: { to: Place; children: ReactNode }) {
  const link = useContext(LinkContext)(to);
  return link ? <a {...link}>{children}</a> : <b>{children}</b>;
}
