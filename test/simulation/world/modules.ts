export const LABEL = 'AY2026/Semester1';
export const MIDTERM_LABEL = `${LABEL}-midterm`;
export const NEXT_LABEL = 'AY2026/Semester2';

/** Both students take both modules, so that the rules would accept one's answer from the other. */
export const MODULES = ['ART101', 'BIO202'];
/** The next semester's only module. */
export const NEXT_MODULE = 'CHE303';

const IN_MIDTERM = 'midterm:';

/**
 * The simulation's name for a module in a survey, which tells both. The mid-term survey has the main
 * one's codes, so that the rules would accept an answer in the wrong one.
 */
export const moduleIn = (label: string | null, key: string) =>
  label === MIDTERM_LABEL ? IN_MIDTERM + key : key;

export const keyOf = (module: string) => module.replace(IN_MIDTERM, '');

export function labelOf(module: string) {
  if (module.startsWith(IN_MIDTERM)) return MIDTERM_LABEL;
  return module === NEXT_MODULE ? NEXT_LABEL : LABEL;
}
