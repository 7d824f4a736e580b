const PATHS = {
  signIn: 'M14 4h5v16h-5M4 12h10M10 8l4 4-4 4',
  signOut: 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  sending: 'M12 19V5M6.5 10.5L12 5l5.5 5.5',
  offline: 'M3 9.5a14 14 0 0 1 18 0M7 14a8 8 0 0 1 10 0M12 18.5v.01M4 4l16 16',
  warning: 'M12 4l9 16H3zM12 10v4M12 17v.01',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5V12l3 2',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18',
  mail: 'M3 6h18v12H3zM3 7l9 6 9-6',
  list: 'M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h2',
};

export type IconName = keyof typeof PATHS;

/** Always decoration: the words beside it, or the button's label, carry the meaning. */
export const Icon = ({ name }: { name: IconName }) => (
  <svg className={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
