import type { ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router-dom';

/** A link to another of the office's pages, such as `setup`, for the same survey. */
export function PageLink({ to, children }: { to: string; children: ReactNode }) {
  const { search } = useLocation();
  return (
    <NavLink end to={{ pathname: to ? `/office/${to}` : '/office', search }}>
      {children}
    </NavLink>
  );
}
