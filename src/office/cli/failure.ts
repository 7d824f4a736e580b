import { isObject } from '../../domain/values';
import { messageOf } from '../text/failure';

export { messageOf };

export const codeOf = (error: unknown): unknown => (isObject(error) ? error.code : undefined);

const FILE_CAUSES = new Map<unknown, string>([
  ['ENOENT', 'there is no such file or folder'],
  ['EISDIR', 'it is a folder'],
  ['ENOTDIR', 'a file is in the place of a folder'],
  ['EEXIST', 'a file of that name exists'],
  ['EACCES', 'permission is denied'],
  ['EBUSY', 'another program has it open'],
  ['ENOSPC', 'the disk is full'],
]);

/** For `catch`: rethrows a file system error in plain words. */
export const cannot =
  (action: 'read' | 'write', file: string) =>
  (error: unknown): never => {
    const cause = FILE_CAUSES.get(codeOf(error)) ?? messageOf(error);
    throw new Error(`Cannot ${action} ${file}: ${cause}.`, { cause: error });
  };
