/** The places below `paths.summaries` and `paths.replies`. `module` is a module's key. */
import { paths } from './paths';

export interface Version {
  label: string;
  version: string;
}

const versionPath = ({ label, version }: Version) => `${paths.summaries(label)}/${version}`;

export const summaryPaths = {
  /** Has the survey's title, which for a main survey is empty. */
  listing: ({ label, version }: Version) => `${paths.summarised(label)}/${version}`,
  live: (label: string) => `${paths.publication(label)}/live`,
  version: versionPath,
  /** Each module's name, for searching. */
  names: (at: Version) => `${versionPath(at)}/names`,
  modules: (at: Version) => `${versionPath(at)}/modules`,
  module: (at: Version, module: string) => `${versionPath(at)}/modules/${module}`,
  /** The survey's `title`, and the modules that one reader `teaches` and `oversees`. */
  reader: (at: Version, addressKey: string) => `${versionPath(at)}/readers/${addressKey}`,
  repliesOf: (label: string, addressKey: string) => `${paths.replies(label)}/${addressKey}`,
  /** `sent` is what students read. `withdrawnAt` is when an officer last deleted that. */
  reply: (label: string, addressKey: string, module: string) =>
    `${paths.replies(label)}/${addressKey}/${module}`,
};
