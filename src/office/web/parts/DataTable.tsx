import { Input, Table, type TableColumnsType, type TablePaginationConfig } from 'antd';
import { useDeferredValue, useMemo, useState } from 'react';
import { formatNumber } from '../../text/words';

interface Props<Row> {
  /** What the rows are, in the plural and in lower case. */
  name: string;
  rows: Row[];
  columns: TableColumnsType<Row>;
  /** The text of a row that the search box looks in. Without it there is no box. */
  searchIn?: (row: Row) => string;
  empty?: string;
}

interface SearchableProps<Row> extends Omit<Props<Row>, 'searchIn'> {
  typed: string;
  /** Without it there is no search box. */
  onSearch?: (typed: string) => void;
  /** For a caller whose `rows` are only the page to show. */
  paging?: TablePaginationConfig;
}

export const PAGE_SIZE = 20;

/** Draws rows that its caller has searched. */
export function SearchableTable<Row extends object>(props: SearchableProps<Row>) {
  const { name, rows, columns, typed, onSearch, paging, empty = `There are no ${name}.` } = props;
  return (
    <div className="stack data-table">
      {onSearch && (
        <Input
          type="search"
          autoComplete="off"
          aria-label={`Search ${name}`}
          placeholder={`Search ${name}`}
          value={typed}
          onChange={(event) => onSearch(event.target.value)}
        />
      )}
      {/* A wide table scrolls sideways, which a keyboard can do only with the focus in it. */}
      <div className="table-scroll" role="group" aria-label={`Table of ${name}`} tabIndex={0}>
        <Table<Row>
          size="small"
          tableLayout="auto"
          dataSource={rows}
          columns={columns}
          showSorterTooltip={false}
          locale={{ emptyText: typed.trim() ? `No ${name} match.` : empty }}
          pagination={{
            pageSize: PAGE_SIZE,
            hideOnSinglePage: true,
            showSizeChanger: false,
            showLessItems: true,
            showTotal: (total) => `${formatNumber(total)} ${name}`,
            ...paging,
          }}
        />
      </div>
    </div>
  );
}

/** A table that is paged and searchable, and sortable by the columns that have a `sorter`. */
export function DataTable<Row extends object>({ rows, searchIn, ...table }: Props<Row>) {
  const [typed, setTyped] = useState('');
  const sought = useDeferredValue(typed).trim().toLowerCase();
  const found = useMemo(
    () =>
      rows
        .map((row, key) => ({ ...row, key }))
        .filter((row) => !sought || searchIn?.(row).toLowerCase().includes(sought)),
    [rows, searchIn, sought],
  );
  const onSearch = searchIn && rows.length > 0 ? setTyped : undefined;
  return <SearchableTable<Row> {...table} rows={found} {...{ typed, onSearch }} />;
}
