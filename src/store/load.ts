export type Load<T> =
  { status: 'LOADING' } | { status: 'LOADED'; value: T } | { status: 'ERROR'; message: string };

export const LOADING = { status: 'LOADING' } as const;

/** Data that the database does not have is still awaited. */
export const loaded = <T>(value: T | null): Load<T> =>
  value === null ? LOADING : { status: 'LOADED', value };

export const failed = (message: string) => ({ status: 'ERROR', message }) as const;

export const valueOf = <T>(load: Load<T>): T | null =>
  load.status === 'LOADED' ? load.value : null;

/** Shows a remembered value, unless the server has already spoken. */
export const orRemembered = <T>(load: Load<T>, value: T): Load<T> =>
  load.status === 'LOADING' ? loaded(value) : load;
