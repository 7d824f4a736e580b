import { childrenOf, type Child } from '../../../domain/values';
import { byText } from '../../text/words';

const asInteger = (key: string): number =>
  /^-?0*\d{1,10}$/.test(key) && Number(key) === (Number(key) | 0) ? Number(key) : Infinity;

/** Firebase's order, which JSON loses: 32-bit integers by value, then the rest as text. */
function byKey({ key: a }: Child, { key: b }: Child): number {
  const [x, y] = [asInteger(a), asInteger(b)];
  return x === Infinity && y === Infinity ? byText(a, b) : x - y || a.length - b.length;
}

export const inKeyOrder = (value: unknown): Child[] => childrenOf(value).sort(byKey);
