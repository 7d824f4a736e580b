import type { ReactNode } from 'react';
import { Icon, type IconName } from './Icon';

interface Props {
  icon: IconName;
  title: string;
  children?: ReactNode;
}

/** A message replaces a page that may have been scrolled far down. */
function beginAtTop(heading: HTMLElement | null) {
  if (heading) scrollTo(0, 0);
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
