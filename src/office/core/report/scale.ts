import type { Settings } from '../../../domain/settings';
import { sum, type Counts } from '../results/statistics';

export type Scale = Pick<Settings, 'scale' | 'neutralMiddle'>;

/** The place of the middle rating. The spec's "Somewhat Agree" is agreement, and a college's may be neutral. */
export const middleOf = ({ scale }: Scale): number => Math.floor(scale.length / 2);

const firstAgreeing = (settings: Scale) => middleOf(settings) + Number(settings.neutralMiddle);

export const agreeing = (counts: Counts, settings: Scale): number =>
  sum(counts.slice(firstAgreeing(settings)));

/** A scale such as "Very poor" to "Excellent" is not one of agreement. */
export function scaleWords(settings: Scale) {
  const { scale, neutralMiddle } = settings;
  const isAgreement = /agree/i.test(scale.join());
  const share = isAgreement ? 'Agreeing' : `Rated ${firstAgreeing(settings) + 1}–${scale.length}`;
  const middle = scale[middleOf(settings)] ?? '';
  return {
    share,
    sides: isAgreement ? ['Disagree', 'Agree'] : ['Lower', 'Higher'],
    method: `“${share}” ${neutralMiddle ? `leaves out ${middle}, which is neutral` : `includes ${middle}`}.`,
  };
}
