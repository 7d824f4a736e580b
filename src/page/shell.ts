/** What the student did on the static sign-in screen before the app took it over. */
export interface EarlyInput {
  signInClicked: boolean;
  keep: boolean;
  focusedId: string | undefined;
}

const LONGEST_PRESS = 1000;

const parsed = () =>
  new Promise((resolve) => {
    if (document.readyState === 'loading') addEventListener('DOMContentLoaded', resolve);
    else resolve(undefined);
  });

export function watchShell(options: { resuming: boolean; onSignInClick: () => void }) {
  const stopper = new AbortController();
  const { signal } = stopper;
  let signInClicked = false;
  let press: Promise<unknown> | undefined;

  document.documentElement.classList.toggle('resuming', options.resuming);
  addEventListener(
    'click',
    ({ target }) => {
      if (!(target instanceof Element) || !target.closest('[data-sign-in]')) return;
      signInClicked = true;
      options.onSignInClick();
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
      await parsed();
      await press; // A button that is replaced between press and release gets no click.
      stopper.abort();
      document.documentElement.classList.remove('resuming');
      return {
        signInClicked,
        keep: document.querySelector<HTMLInputElement>('#keep-signed-in')?.checked ?? false,
        focusedId: document.activeElement?.id,
      };
    },
  };
}
