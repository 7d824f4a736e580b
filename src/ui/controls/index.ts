/**
 * Screens import these, never antd itself, which would then join the first download. Button and
 * Spin are shown before the first statement, so they are plain elements in the theme's colours.
 */
export { Alert } from './Alert';
export { Button } from './Button';
export { DestructiveButton } from './DestructiveButton';
export { Spin } from './Spin';
export { TooltipButton } from './TooltipButton';
export { Dialog } from './Dialog';
