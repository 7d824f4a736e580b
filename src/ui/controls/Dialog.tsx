import { useId, type ReactNode } from 'react';

function showModal(dialog: HTMLDialogElement) {
  dialog.showModal();
  return () => dialog.close(); // Closing gives the focus back.
}

interface Props {
  title: string;
  text: string;
  /** What Escape does. */
  onCancel: () => void;
  children: ReactNode;
}

export function Dialog({ title, text, onCancel, children }: Props) {
  const id = useId();
  return (
    <dialog
      ref={showModal}
      className="card prompt"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      onCancel={onCancel}
    >
      <h2 id={`${id}-title`}>{title}</h2>
      <p id={`${id}-text`}>{text}</p>
      {children}
    </dialog>
  );
}
