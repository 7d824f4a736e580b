/** How modules are stored. `survey/modules.ts` reads them. */
import { moduleKey } from '../../../../domain/moduleKey';
import { paths } from '../../../../domain/paths';
import { isSameValue, type Changes } from '../../database/database';
import type { Context } from '../../survey/context';
import type { ModuleDetails } from '../../survey/modules';
import type { Modules } from '../forms';
import { moduleDatesChanges } from '../inStep';

export interface Difference {
  kind: 'new' | 'changed' | 'removed';
  code: string;
}

/** The value at `Offering/{label}/{module}`. */
const storedModule = ({ code, forms, dates, sameAs, faculty, deanEmail }: ModuleDetails) => ({
  modulecode: code,
  ...(forms.length > 0 && { forms }),
  ...((dates.start || dates.closed) && {
    dates: { start: dates.start || null, closed: dates.closed || null },
  }),
  ...(sameAs && { sameAs }),
  ...(faculty && { faculty }),
  ...(deanEmail && { deanEmail }),
});

export const differencesOf = (before: Modules, after: Modules): Difference[] =>
  [...new Set([...after.keys(), ...before.keys()])].flatMap((code) => {
    const [was, is] = [before.get(code), after.get(code)];
    return isSameValue(was, is) ? [] : { kind: !was ? 'new' : is ? 'changed' : 'removed', code };
  });

/** In one update, so that the codes of a class are never left with different forms or dates. */
export async function storeModules(context: Context, before: Modules, after: Modules) {
  const [changes = {}]: Changes[] = await moduleDatesChanges(context, { modules: after });
  for (const { code } of differencesOf(before, after)) {
    const module = after.get(code);
    changes[`${paths.offerings(context.label)}/${moduleKey(code)}`] = module
      ? storedModule(module)
      : null;
  }
  if (Object.keys(changes).length > 0) await context.database.update(changes);
}
