import type { ReactNode } from 'react';
import { Icon, type IconName } from './Icon';

interface Props {
  icon: IconName;
  title: string;
  children?: ReactNode;
}

/** A message replaces the page that had the scroll position and, often, the focus. */
function beginAtTop(heading: HTMLElement | null) {
  if (!heading) return;
  scrollTo(0, 0);
  if (document.activeElement === document.body) heading.focus({ preventScroll: true });
}

/** A screen that is one card. */
export const Message = ({ icon, title, children }: Props) => (
  <section className="card message">
    <span className={`message-icon message-icon-${icon}`}>
      <Icon name={icon} />
    </span>
    <h2 key={title} tabIndex={-1} ref={beginAtTop}>
      {title}
    </h2>
    {children}
  </section>
);
