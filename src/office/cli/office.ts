import type { Command } from 'commander';
import type { Settings } from '../../domain/settings';
import type { Connection } from './database/connect';
import type { SettingsSource } from './settingsFile';
import type { Terminal } from './terminal';

export type Environment = Partial<Record<string, string>>;

/** All that a command knows of the world. Its functions are for use once arguments are parsed. */
export interface Office {
  terminal: Terminal;
  env: Environment;
  siteDir: string;
  now: () => number;
  /** A path as the user typed it, made absolute. */
  path: (typed: string) => string;
  /** The label from `--period`, if it was given. */
  period: () => string | undefined;
  /** The name from `--survey`. Without it, the main survey's, which is empty. */
  survey: () => string;
  settingsSource: () => SettingsSource;
  settings: () => Promise<Settings>;
  connect: () => Promise<Connection>;
}

export type AddCommand = (parent: Command, office: Office) => void;
