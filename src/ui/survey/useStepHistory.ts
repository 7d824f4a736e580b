import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

/** The serial number of the history's current entry, if a step made it. */
export function useStepEntry(): number | null {
  const state: unknown = useLocation().state;
  return typeof state === 'number' ? state : null;
}

interface Options {
  steps: string[];
  current: string;
  /** Called when the browser's Back or Forward leads to another step. */
  onTravel: (step: string) => void;
}

/**
 * Gives each move between steps an entry in the browser's history. Returns the function that adds
 * one. The history outlives a sign-out, so an entry holds only its own serial number. Which step it
 * stood for is kept in memory; after a reload, one entry back is one step back.
 */
export function useStepHistory({ steps, current, onTravel }: Options): () => void {
  const navigate = useNavigate();
  const { search } = useLocation();
  const entry = useStepEntry();
  const shown = useRef(entry);
  const stepLeftAt = useRef(new Map<number, string>());

  const travel = useEffectEvent((from: number, to: number) => {
    stepLeftAt.current.set(from, current);
    const known = steps.find((step) => step === stepLeftAt.current.get(to));
    const step = known ?? steps[steps.indexOf(current) + Math.sign(to - from)];
    if (step) onTravel(step);
  });

  useLayoutEffect(() => {
    if (entry === null || entry === shown.current) return;
    travel(shown.current ?? history.length, entry);
    shown.current = entry;
  }, [entry]);

  return function addEntry() {
    history.scrollRestoration = 'manual'; // A step is always entered at its top.
    // Starting from the length keeps the numbers above those that an earlier sign-in left.
    const from = entry ?? history.length;
    if (entry === null) void navigate({ search }, { state: from, replace: true });
    stepLeftAt.current.set(from, current);
    shown.current = from + 1;
    void navigate({ search }, { state: from + 1 });
  };
}
