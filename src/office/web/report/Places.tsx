import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Place } from '../../core/report/overview/place';

/** The first screen, and each place on the way from it. */
function wayTo({ department, module }: Place): Place[] {
  return [
    {},
    ...(department === undefined ? [] : [{ department }]),
    ...(module === undefined ? [] : [{ department, module }]),
  ];
}

interface Props {
  /** Tells this report from any other that the page can show. */
  report: string;
  draw: (place: Place) => ReactNode;
}

/**
 * Opens the department or module that a report's link names, as a step in the browser's history. The
 * places above it are only hidden, so going back finds their tables sorted and searched as before.
 */
export function Places({ report, draw }: Props) {
  const { pathname, search, ...location } = useLocation();
  const navigate = useNavigate();
  const state = location.state as { report?: string; place: Place } | null;
  const way = wayTo(state?.report === report ? state.place : {});
  const depth = way.length - 1;
  const shown = useRef<HTMLDivElement>(null);
  /** At each depth, the link that was last followed from there. */
  const followed = useRef<HTMLElement[]>([]);
  const lastDepth = useRef(depth);

  useEffect(() => {
    if (depth === lastDepth.current) return;
    const link = depth < lastDepth.current ? followed.current[depth] : undefined;
    lastDepth.current = depth;
    (link ?? shown.current)?.focus({ preventScroll: true });
    (link ?? shown.current)?.scrollIntoView({ block: link ? 'center' : 'start' });
  }, [depth]);

  function follow(event: MouseEvent) {
    const [target] = event.nativeEvent.composedPath();
    const link = target instanceof Element ? target.closest<HTMLElement>('a[data-place]') : null;
    if (!link) return;
    event.preventDefault();
    followed.current[depth] = link;
    const place = JSON.parse(link.dataset.place ?? '') as Place;
    void navigate({ pathname, search }, { state: { report, place } });
  }

  return way.map((place, at) => (
    <div
      key={report + JSON.stringify(place)}
      className="place"
      ref={at === depth ? shown : undefined}
      hidden={at < depth}
      tabIndex={-1}
      onClick={follow}
    >
      {draw(place)}
    </div>
  ));
}
