// Import this first. Redux's development checks read the real clock, and triple a history's cost.
process.env.NODE_ENV = 'production';
