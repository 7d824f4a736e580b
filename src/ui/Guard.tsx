import { useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import type { User } from '../domain/student';
import { useSelector } from './hooks';
import { Loading } from './Loading';

/** True enters and false refuses. A path array or a URL string redirects. */
export type Verdict = boolean | string | string[];
export type Rule = (user: User | null) => Verdict;

export const signedInOnly: Rule = (user) => user !== null || ['login'];
export const signedOutOnly: Rule = (user) => user === null || '/survey';

const pathOf = (target: string | string[]) =>
  typeof target === 'string' ? target : `/${target.join('/').replace(/^\/+/, '')}`;

interface Props {
  rule: Rule;
  children: ReactNode;
}

function Decision({ rule, children }: Props) {
  const { status, user } = useSelector((state) => state.auth);
  const [verdict, setVerdict] = useState(() => (status === 'unknown' ? null : rule(user)));
  if (verdict === null) {
    if (status !== 'unknown') setVerdict(rule(user));
    return <Loading />;
  }
  if (typeof verdict !== 'boolean') return <Navigate to={pathOf(verdict)} replace />;
  return verdict && children;
}

/** Decides once on entering a route, as soon as the authentication state is known. */
export const Guard = (props: Props) => <Decision key={useLocation().pathname} {...props} />;
