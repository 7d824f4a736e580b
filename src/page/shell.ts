import { takeEarlySignIn, type EarlySignIn } from './earlySignIn';

/** What the student did on the static sign-in screen before the app took it over. */
export interface EarlyInput {
  /** The sign-in that a click asked for. */
  signIn: EarlySignIn | undefined;
  keep: boolean;
  focusedId: string | undefined;
}

/** How long the app waits for a finger or mouse button that is still down. */
const LONGEST_PRESS = 1000;

export const documentParsed = () =>
  new Promise((resolve) => {
    if (document.readyState === 'loading') addEventListener('DOMContentLoaded', resolve);
    else resolve(undefined);
  });

/** Listens to the static sign-in screen until the app calls `handOver`. */
export function watchShell(options: {
  resuming: boolean;
  onSignInClick: (provider?: string) => void;
}) {
  const stopper = new AbortController();
  const { signal } = stopper;
  let press: Promise<unknown> | undefined;

  document.documentElement.classList.toggle('resuming', options.resuming);
  addEventListener(
    'click',
    ({ target }) => {
      const button = target instanceof Element && target.closest<HTMLElement>('[data-sign-in]');
      if (!button) return;
      // The header's button is for the first provider.
      const first = document.getElementById('sign-in');
      options.onSignInClick(button.dataset.provider ?? first?.dataset.provider);
    },
    { signal },
  );
  addEventListener(
    'pointerdown',
    () => {
      press = new Promise((resolve) => {
        addEventListener('click', () => setTimeout(resolve), { once: true });
        setTimeout(resolve, LONGEST_PRESS);
      });
    },
    { signal },
  );

  return {
    async handOver(): Promise<EarlyInput> {
      await documentParsed();
      await press; // A button that is replaced between press and release gets no click.
      stopper.abort();
      document.documentElement.classList.remove('resuming');
      return {
        signIn: takeEarlySignIn(),
        keep: document.querySelector<HTMLInputElement>('#keep-signed-in')?.checked ?? false,
        focusedId: document.activeElement?.id,
      };
    },
  };
}
