import { builtTool } from '../../support/builtTool';
import { filesOf } from '../../support/files';
import { scratchFolder } from './world';

/** The built tool for one test's backend, in a working folder of its own. */
export function commandLineOf({ url }: { url: string }) {
  const cwd = scratchFolder();
  const env = { FIREBASE_DATABASE_EMULATOR_HOST: new URL(url).host };
  return { ...filesOf(() => cwd), ...builtTool(env, cwd) };
}
