import { useRef, type MouseEvent } from 'react';

/**
 * Next changes the page under the pointer, so the second half of a double click would rate a
 * statement, or even submit. After `pageChanged`, these handlers swallow the rest of that click.
 */
export function useDoubleClickGuard() {
  const changed = useRef(false);

  function swallowRepeat(event: MouseEvent) {
    if (event.detail <= 1) changed.current = false;
    if (!changed.current) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return {
    pageChanged: () => (changed.current = true),
    handlers: { onMouseDownCapture: swallowRepeat, onClickCapture: swallowRepeat },
  };
}
