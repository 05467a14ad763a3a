const credential = /^((WIN_)?CSC_|APPLE_)/;

/**
 * A workflow passes a secret that is not set as an empty string, which electron-builder would take
 * for the name of a certificate.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string[]}
 */
export function blankCredentials(env) {
  const blank = Object.keys(env).filter((name) => credential.test(name) && !env[name]?.trim());
  // A certificate's password may really be empty.
  return blank.filter((name) => !name.endsWith('_KEY_PASSWORD'));
}
