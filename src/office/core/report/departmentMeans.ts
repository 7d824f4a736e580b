import type { Forms } from '../results/lecturers';
import type { Means, Release, ReleasedModule } from './release';

/** The first of a module's departments whose means on this form the reader has. */
export function departmentOf(
  { departments }: Release,
  module: Pick<ReleasedModule, 'departments'>,
  form: keyof Forms,
): { name: string; means: Means[] } | undefined {
  const found = module.departments
    .flatMap((own) => departments.filter(({ name }) => name.toLowerCase() === own.toLowerCase()))
    .find(({ means }) => means[form].length > 0);
  return found && { name: found.name, means: found.means[form] };
}
