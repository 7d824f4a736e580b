/** Each export is a function of a `Context` and plain data, which a page runs with `useTask`. */
export { readLog } from '../../../core/survey/log';
export * from './state';
export * from './dates';
export * from './imports';
export * from './periods';
export * from './surveys';
export * from './setup';
export * from './preview';
export * from './follow';
export * from './comments';
export * from './published';
export * from './replies';
export * from './results';
export * from './ending';
export * from './rename';
