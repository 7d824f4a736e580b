import { Select, type SelectProps } from 'antd';
import { useId, type ReactNode } from 'react';
import type { Inspection } from '../../../tables/inspect';
import type { ImportOptions } from '../../worker/imports/review';

export interface Choosing {
  options: ImportOptions;
  setOptions: (options: ImportOptions) => void;
}

/** A choice shows when the file needs it, when it has been made, or with `showAll`. */
export interface ChoiceProps extends Choosing {
  file: Inspection;
  showAll: boolean;
}

export const asOptions = (texts: string[]) =>
  [...new Set(texts)].map((value) => ({ value, label: value || '(empty)' }));

/** An address is in a list with no header, whose first student would be lost as a heading. */
export const headingsOf = ({ headings }: Inspection) =>
  asOptions(headings.filter((heading) => heading && !heading.includes('@')));

export const without = (texts: string[] = [], text: string) => texts.filter((t) => t !== text);

export function SelectField<Value>(
  props: SelectProps<Value> & { label: string; children?: ReactNode },
) {
  const { label, children, ...select } = props;
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Select<Value> id={id} virtual={false} placeholder="Choose" {...select} />
      {children}
    </div>
  );
}
