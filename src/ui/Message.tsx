import type { ReactNode } from 'react';
import { Icon, type IconName } from './Icon';

interface Props {
  icon: IconName;
  title: string;
  children?: ReactNode;
}

/** When a message replaces what had the focus, a screen reader should hear the message. */
function takeLostFocus(heading: HTMLElement | null) {
  if (document.activeElement === document.body) heading?.focus();
}

/** A screen that is one card. */
export const Message = ({ icon, title, children }: Props) => (
  <section className="card message">
    <span className={`message-icon message-icon-${icon}`}>
      <Icon name={icon} />
    </span>
    <h2 key={title} tabIndex={-1} ref={takeLostFocus}>
      {title}
    </h2>
    {children}
  </section>
);
