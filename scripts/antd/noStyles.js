/** Replaces antd's style and token hooks in the bundle, since extractCss has done their work. */
export default () => [];

export const unitless = {};
export const ignore = {};
