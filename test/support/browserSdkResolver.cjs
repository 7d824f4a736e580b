const SDK = /node_modules[\\/](firebase|@firebase[\\/](app|auth|database))[\\/]/;

/**
 * Gives the web SDK its browser builds, which are what students run and what msw can intercept.
 * Everything else, firebase-admin included, resolves as in Node.
 */
module.exports = (request, options) => {
  const isSdk = request.startsWith('firebase/') || SDK.test(`${options.basedir}/`);
  const conditions = isSdk ? ['browser', 'require', 'default'] : options.conditions;
  return options.defaultResolver(request, { ...options, conditions });
};
