import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { useStepEntry } from './useStepHistory';

/** Once the form has gone, Back passes over the entries that its steps left in the history. */
export function SkipSteps() {
  const navigate = useNavigate();
  const entry = useStepEntry();
  const last = useRef(entry);
  useEffect(() => {
    if (entry !== null && last.current !== null && entry < last.current) void navigate(-1);
    last.current = entry;
  }, [entry, navigate]);
  return null;
}
