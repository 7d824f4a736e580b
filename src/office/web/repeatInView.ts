/** Reads now, and again at intervals while the tab is in view. Gives the function that stops it. */
export function repeatInView(read: () => unknown, interval: number): () => void {
  const readIfInView = () => {
    if (!document.hidden) read();
  };
  read();
  const timer = setInterval(readIfInView, interval);
  document.addEventListener('visibilitychange', readIfInView);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', readIfInView);
  };
}
