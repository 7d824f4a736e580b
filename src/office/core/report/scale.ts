/** How the options of a rating or a bipolar question are laid out, coloured and named. */
import type { Question } from '../../../domain/questionnaire';
import type { Settings } from '../../../domain/settings';
import { scaleOf, type Battery } from '../results/batteries';
import { tallyOf } from '../results/form';
import { sum, type Counts } from '../results/statistics';

type ScaleSettings = Pick<Settings, 'scale' | 'neutralMiddle'>;

export interface Scale {
  options: readonly string[];
  /** A class of the style sheet for each option. */
  colours: string[];
  /** Whether the middle option lies across the axis. Otherwise it is on the right. */
  hasMiddle: boolean;
  /** What the left and the right of the axis mean. */
  sides: [string, string];
  /** The options whose share is given: from one place, and up to but not including another. */
  share: { name: string; from: number; to: number };
  /** It is not the setting `scale`. */
  isOwn: boolean;
}

export const halfOf = (options: readonly unknown[]): number => Math.floor(options.length / 2);

export const inShare = (counts: Counts, { share }: Scale): number =>
  sum(counts.slice(share.from, share.to));

/** The spec's "Somewhat Agree" is agreement, and a college's middle may be neutral. */
export function collegeScale({ scale, neutralMiddle }: ScaleSettings): Scale {
  const from = halfOf(scale) + Number(neutralMiddle);
  // A scale such as "Very poor" to "Excellent" is not one of agreement.
  const isAgreement = /agree/i.test(scale.join());
  return {
    options: scale,
    colours: scale.map((_, at) =>
      neutralMiddle && at === halfOf(scale) ? 'neutral' : `r${at + 1}`,
    ),
    hasMiddle: neutralMiddle,
    sides: isAgreement ? ['Disagree', 'Agree'] : ['Lower', 'Higher'],
    share: {
      name: isAgreement ? 'Agreeing' : `Rated ${from + 1}–${scale.length}`,
      from,
      to: scale.length,
    },
    isOwn: false,
  };
}

const SHADES = 5;

/** From the axis outwards, ending in the darkest. */
const shades = (hue: string, length: number): string[] =>
  Array.from({ length }, (_, at) => `${hue}${Math.round((SHADES * (at + 1)) / length)}`);

function ownScale(options: readonly string[], isBestFirst: boolean): Scale {
  const [half, hasMiddle] = [halfOf(options), options.length % 2 === 1];
  const colours = [
    ...shades('orange', half).reverse(),
    ...(hasMiddle ? ['neutral'] : []),
    ...shades('blue', half),
  ];
  const from = isBestFirst ? 0 : options.length - half;
  return {
    ...{ options, hasMiddle, isOwn: true },
    colours: isBestFirst ? colours.reverse() : colours,
    sides: isBestFirst ? ['Better', 'Worse'] : ['Worse', 'Better'],
    share: { name: 'Better side', from, to: from + half },
  };
}

/** An even number of options has two in the middle. */
function bipolarScale(options: readonly string[]): Scale {
  const hasMiddle = options.length % 2 === 1;
  const middle = hasMiddle ? ['blue2'] : ['blue2', 'blue3'];
  const outer = (options.length - middle.length) / 2;
  return {
    ...{ options, hasMiddle, isOwn: true },
    colours: [...shades('orange', outer).reverse(), ...middle, ...shades('purple', outer)],
    sides: ['Lower', 'Higher'],
    share: { name: 'In the middle', from: outer, to: outer + middle.length },
  };
}

/** A question may spell out the college's own labels. */
export const isOnCollegeScale = (question: Question, { scale }: ScaleSettings): boolean =>
  !question.options ||
  scaleOf(question, scale) === scaleOf({ ...question, type: 'rating', options: undefined }, scale);

/** For a statement's answers as they were given. */
export function scaleFor(question: Question, settings: ScaleSettings): Scale {
  const { options = [], reversed = false } = question;
  if (isOnCollegeScale(question, settings)) return collegeScale(settings);
  return tallyOf(question) === 'lean' ? bipolarScale(options) : ownScale(options, reversed);
}

/** For a battery's means, in which reversed statements are turned round. */
export function scaleOfMeans({ statements, options }: Battery, settings: ScaleSettings): Scale {
  if (statements.every((each) => isOnCollegeScale(each, settings))) return collegeScale(settings);
  return ownScale(
    statements.every(({ reversed }) => reversed) ? options.toReversed() : options,
    false,
  );
}
