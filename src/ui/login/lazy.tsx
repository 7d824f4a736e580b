import { lazy, Suspense } from 'react';
import { SECOND } from '../../domain/time';
import { Loading } from '../Loading';
import type * as Chunk from './chunk';

const RETRY_DELAY = 2 * SECOND;

const load = (): Promise<typeof Chunk> =>
  import(/* webpackChunkName: "address" */ './chunk').catch(() =>
    new Promise((resolve) => setTimeout(resolve, RETRY_DELAY)).then(load),
  );

const Card = lazy(load);

/** Links two sign-ins, or else verifies the address. A student sees each at most once. */
export const AddressCard = () => (
  <Suspense fallback={<Loading />}>
    <Card />
  </Suspense>
);
