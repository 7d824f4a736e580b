export { download } from '../../../ui/download';

/** `AY2026/Semester1` as part of a file's name. */
export const labelInName = (label: string): string => label.replace('/', '-');
