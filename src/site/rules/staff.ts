/** What the setting `officers` adds: the officers' rights, and those of lecturers and heads. */
import { paths, PERIOD_PATHS } from '../../domain/paths';
import { all, either, literally, nested, stored, type RuleNode } from '../ruleSyntax';
import { LABEL, validated } from './common';
import { ADDRESS_KEY, addressMatches, EMAIL, isVerified } from './student';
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

const IS_ADDRESSEE = isVerified(`$addressKey === ${ADDRESS_KEY}`);

/** Lecturers and heads are listed nowhere: anyone may read what is published to their address. */
const READER_RULES = {
  ...nested(paths.publishedTo('$addressKey'), { '.read': IS_ADDRESSEE }),
  ...nested(`${paths.published(LABEL)}/$version/$addressKey`, {
    '.read': all(IS_ADDRESSEE, `${stored(`${paths.publication(LABEL)}/live`)}.val() === $version`),
  }),
};

/** The rules repeat this many times and are limited in size, so each domain is named once. */
function isListed(officers: string[]): string {
  const partsOf = (address: string) => literally(address).split('@');
  const domains = new Set(officers.map((address) => partsOf(address)[1]));
  const patterns = [...domains].map((domain) => {
    const names = officers.map(partsOf).flatMap(([name, at]) => (at === domain ? [name] : []));
    return `(${names.join('|')})@${domain}`;
  });
  return addressMatches(`(${patterns.join('|')})`);
}

export function withStaff(studentRules: RuleNode, officers: string[]): RuleNode {
  const forOfficers = officerRules(studentRules, isVerified(isListed(officers)));
  return [forOfficers, READER_RULES, studentRules, LOCKS].reduce(either);
}
