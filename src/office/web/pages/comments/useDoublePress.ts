import { useCallback, useRef } from 'react';

/** In milliseconds. The same button or key again within this time is a double press. */
const DOUBLE_PRESS = 600;

/**
 * Gives a function that notes each press, and says whether it is the second half of a double press
 * whose first half has changed what is `shown`. It would then act on something that nobody has read.
 */
export function useDoublePress() {
  const last = useRef({ name: '', shown: '', at: 0 });
  return useCallback((name: string, shown: string): boolean => {
    const [before, at] = [last.current, performance.now()];
    if (name === before.name && shown !== before.shown && at - before.at < DOUBLE_PRESS)
      return true;
    last.current = { name, shown, at };
    return false;
  }, []);
}
