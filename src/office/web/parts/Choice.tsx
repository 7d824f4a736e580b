import { Select } from 'antd';
import { useId, useState } from 'react';

interface Props {
  label: string;
  value: string | undefined;
  options: { value: string; label: string }[];
  onChange: (value: string) => void;
}

/** A screen reader cannot read a virtual list, so a long list is cut short, and narrowed by typing. */
const MOST_SHOWN = 100;

/** One of many, such as of 2,000 lecturers. */
export function Choice({ label, value, options, onChange }: Props) {
  const id = useId();
  const [typed, setTyped] = useState('');
  const found = options.filter((option) =>
    option.label.toLowerCase().includes(typed.toLowerCase()),
  );
  const more = { value: '\n', label: 'Type to find others', disabled: true };
  return (
    <div className="field choice">
      <label htmlFor={id}>{label}</label>
      <Select
        {...{ id, value, onChange }}
        options={found.length > MOST_SHOWN ? [...found.slice(0, MOST_SHOWN), more] : found}
        labelRender={() => options.find((option) => option.value === value)?.label}
        showSearch={{ filterOption: false, searchValue: typed, onSearch: setTyped }}
        placeholder="Choose"
        notFoundContent="Nothing matches."
        virtual={false}
      />
    </div>
  );
}
