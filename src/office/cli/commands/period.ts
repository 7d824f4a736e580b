import { InvalidArgumentError } from 'commander';
import { formatDate, parseDate } from '../../../domain/time';
import { readTiming } from '../../core/survey/timing';
import { periodForDates } from '../../core/survey/defaultPeriod';
import { setDates, warnOfStaleInstants, type Dates } from '../../core/setup/dates';
import { describeTiming } from '../../core/survey/window';
import { withContextIn } from '../context';
import type { AddCommand, Office } from '../office';

export function dateOption(text: string): string {
  const date = parseDate(text);
  if (date) return formatDate(date);
  throw new InvalidArgumentError('Write a real date as day/month/year, such as 30/11/2026.');
}

const setPeriod = async (office: Office, dates: Dates): Promise<void> =>
  withContextIn(periodForDates(dates, await office.settings()))(office, async (context) => {
    if (dates.start ?? dates.closed) await setDates(context, dates);
    office.terminal.print(describeTiming(context, await readTiming(context)));
    await warnOfStaleInstants(context);
  });

export const addPeriod: AddCommand = (parent, office) => {
  parent
    .command('period')
    .description("set, extend or show the survey's dates")
    .option('--start <date>', 'the first day, as day/month/year', dateOption)
    .option('--closed <date>', 'the last day, which is open to its end', dateOption)
    .action((dates: Dates) => setPeriod(office, dates));
};
