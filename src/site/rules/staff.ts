/** What the setting `officers` adds: the officers' rights, and those of lecturers and heads. */
import { paths, PERIOD_PATHS } from '../../domain/paths';
import type { Settings } from '../../domain/settings';
import { all, either, literally, nested, stored, type RuleNode } from '../ruleSyntax';
import { LABEL, validated } from './common';
import { ADDRESS_KEY, addressMatches, EMAIL, isVerified, type Providers } from './student';
import { archiveRules, LOCKS } from './locks';

const topOf = (path: string) => path.replace(/\/.*/, '');

/** The trees that an officer may read, and write as far as `locks.ts` lets them. */
const OFFICE_TREES = [
  paths.questions,
  paths.sections,
  paths.questionKeys,
  paths.extensions,
  paths.readers,
  ...PERIOD_PATHS.map((at) => at(LABEL)),
].map(topOf);

/**
 * Rules that waive each `.validate` of `rules` when the condition holds. A grant at the top of a
 * tree reaches everything below it, but each validation there still has to be met on its own.
 */
function waivers(rules: RuleNode[string] | undefined, condition: string): RuleNode {
  if (typeof rules !== 'object') return {};
  const below = Object.entries(rules).filter(([, child]) => typeof child === 'object');
  return {
    ...('.validate' in rules && { '.validate': condition }),
    ...Object.fromEntries(below.map(([key, child]) => [key, waivers(child, condition)])),
  };
}

/** An entry is written once, under the officer's own address and the server's time. */
function logRules(isOfficer: string): RuleNode {
  const isOwn = (entry: string) => `${entry}.child('by').val().toLowerCase() === ${EMAIL}`;
  const ending = {
    '.write': all(isOfficer, 'newData.exists()', isOwn('data.parent()')),
    ...validated('newData.val() === true'),
  };
  const entry = {
    '.write': all(
      isOfficer,
      '!data.exists()',
      "newData.hasChildren(['by', 'at', 'change'])",
      "!newData.hasChild('finished')",
      isOwn('newData'),
      "newData.child('at').val() === now",
    ),
    by: validated('newData.isString()'),
    at: validated('newData.isNumber()'),
    change: validated('newData.isString()'),
    finished: ending,
    // A refused change is not shown, so a finished one must not become one.
    refused: {
      ...ending,
      ...validated("newData.val() === true && !newData.parent().hasChild('finished')"),
    },
    $other: { '.validate': false },
  };
  return either(
    { [topOf(paths.log(LABEL))]: { '.read': isOfficer } },
    nested(`${paths.log(LABEL)}/$id`, entry),
  );
}

function officerRules(studentRules: RuleNode, isOfficer: string): RuleNode {
  const ownWrites = archiveRules(isOfficer);
  const erasable = { '.write': all(isOfficer, '!newData.exists()') };
  const trees = OFFICE_TREES.map((tree): [string, RuleNode] => [
    tree,
    {
      '.read': isOfficer,
      ...(!(tree in ownWrites) && { '.write': isOfficer }),
      ...waivers(studentRules[tree], isOfficer),
    },
  ]);
  return {
    ...either(Object.fromEntries(trees), ownWrites),
    [paths.users]: { '.read': isOfficer, $uid: erasable },
    ...nested(paths.lastLoginAt('$uid'), erasable),
    ...nested(paths.outboxKey('$uid'), erasable),
    ...logRules(isOfficer),
    [paths.clock]: { '.read': isOfficer, '.write': all(isOfficer, 'newData.val() === now') },
  };
}

/** Lecturers and heads are listed nowhere: anyone may read what is published to their address. */
function readerRules(college: Providers): RuleNode {
  const isAddressee = isVerified(college, `$addressKey === ${ADDRESS_KEY}`);
  return {
    ...nested(paths.publishedTo('$addressKey'), { '.read': isAddressee }),
    ...nested(`${paths.published(LABEL)}/$version/$addressKey`, {
      '.read': all(isAddressee, `${stored(`${paths.publication(LABEL)}/live`)}.val() === $version`),
    }),
  };
}

/** The rules repeat this many times and are limited in size, so each domain is named once. */
function isListed(officers: string[]): string {
  const partsOf = (address: string) => literally(address).split('@');
  const domains = new Set(officers.map((address) => partsOf(address)[1]));
  const patterns = [...domains].map((domain) => {
    const names = officers.map(partsOf).flatMap(([name, at]) => (at === domain ? [name] : []));
    return `${names.length > 1 ? `(${names.join('|')})` : names.join()}@${domain}`;
  });
  return addressMatches(`(${patterns.join('|')})`);
}

export function withStaff(studentRules: RuleNode, settings: Settings): RuleNode {
  const isOfficer = isVerified(settings, isListed(settings.officers));
  const forOfficers = officerRules(studentRules, isOfficer);
  return [forOfficers, readerRules(settings), studentRules, LOCKS].reduce(either);
}
