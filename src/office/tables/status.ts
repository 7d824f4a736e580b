/** Rosters often list dropped students and teachers too, and mark them in a column of their own. */
import { quoted } from '../text/words';
import type { Grid } from './grid';
import { essence, headingAt, placesOf } from './header';
import type { InputFile } from './input';
import { valuesAt } from './rows';
import { say, advice } from '../text/message';
import { Failure } from '../text/failure';

const STATUS_HEADING = /status|stat(code)?$|role|^(enrol+ment|reg|registration)(state|code)$/;

/** Anything but "no" under such a heading, even a date, means that the student has left. */
const LEAVING_HEADING = /drop(ped|date|dt|code|reason|$)|withdr[ae]w(?!.*deadline)|cancel/;
const STAYING_HEADING = /^(is)?(active|enrolled|registered)$/;
const NO = /^(n|no|false|0|-|none|null|n\/a)$/i;

const HAS_LEFT =
  /^((web|course) )?(dropped|withdrawn|withdrew)\b|^(drop(.delete)?|withdraw(al)?|wait.?list(ed)?|cancell?ed|inactive|suspended|deleted|(de|un)(registered|enrolled))$/i;
const IS_STAFF = /^((editing)?teacher|instructor|lecturer|staff)$/i;

/** Whether a column suggests that some of the rows, or all of them, do not belong. */
export function marksOutsiders({ header, rows }: Grid, place: number): boolean {
  const heading = essence(headingAt(header, place));
  const values = valuesAt(place, rows);
  const has = (pattern: RegExp) => values.some((value) => pattern.test(value));
  if (has(HAS_LEFT)) return true;
  if (LEAVING_HEADING.test(heading)) return values.some((value) => value && !NO.test(value));
  if (STAYING_HEADING.test(heading)) return values.length > 1 || has(NO);
  return values.length > 1 && (STATUS_HEADING.test(heading) || has(IS_STAFF));
}

/** Throws for such a column until the user has chosen rows by it, or ignored it. */
export function refuseUnsettledStatus(grid: Grid, unread: number[], file: InputFile): void {
  const { header, rows } = grid;
  const { where = [], ignore = [] } = file.choices ?? {};
  const settled = placesOf([...ignore, ...where.map(([heading]) => heading)], header);
  const place = unread.find((other) => !settled.includes(other) && marksOutsiders(grid, other));
  if (place === undefined) return;
  const heading = headingAt(header, place);
  const values = valuesAt(place, rows);
  const doubt = values.length > 1 ? ', so some rows' : ' in every row, so the rows';
  throw new Failure(
    say`the column "${heading}" has ${quoted(values)}${doubt} may not belong. ${advice('filterByStatus', heading)}`,
  );
}
