// Import this first. Redux's development checks read the real clock, and are slow. So is Node's own
// `process.env`, which Redux consults on every action; a plain copy is not.
process.env = { ...process.env, NODE_ENV: 'production' };
