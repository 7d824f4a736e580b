import { paths } from '../../domain/paths';
import { readRecord } from '../../domain/record';
import type { OnSkipped } from '../../domain/values';
import type { ChildEvent, Connection } from '../../firebase/types';
import { follow } from '../follow';
import {
  moduleAdded,
  moduleChanged,
  moduleMoved,
  moduleRemoved,
  modulesFailed,
  modulesLoaded,
  modulesRequested,
} from './slice';

const PLACED = { added: moduleAdded, changed: moduleChanged, moved: moduleMoved };

function actionFor(event: ChildEvent, onSkipped: OnSkipped) {
  if (event.type === 'loaded') return modulesLoaded();
  if (event.type === 'removed') return moduleRemoved(event.child.key);
  const { child, after } = event;
  return PLACED[event.type]({ key: child.key, record: readRecord(child, onSkipped), after });
}

export function* modulesSaga(connection: Connection, label: string, userKey: string) {
  yield* follow(connection, modulesFailed, ({ emit, cancelled, onSkipped }) => {
    emit(modulesRequested());
    return connection.watchChildren(
      paths.records(label, userKey),
      (event) => emit(actionFor(event, onSkipped)),
      cancelled,
    );
  });
}
