/** Replaces antd's click ripple, which needs the style engine that the bundle leaves out. */
export default ({ children }) => children;
