import { createContext, useContext } from 'react';
import type { Release } from './release';

export const ReleaseContext = createContext<Release | null>(null);

export function useRelease(): Release {
  const release = useContext(ReleaseContext);
  if (!release) throw new Error('A part of a report was rendered outside one.');
  return release;
}
