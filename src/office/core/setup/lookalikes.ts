/** Other systems' headings for what the questions and modules files say. None is ignored in silence. */
import type { Caution, Columns } from '../../tables/input';
import { advice, say } from '../../text/message';

/** By our heading. Each is tested on a heading without its case, spaces and punctuation. */
export const LOOKS_LIKE = {
  Forms:
    /(?<!plat|in|per|uni|trans)forms?(names?|types?|ids?|codes?)?$|appl(ies|y|icable)(to|for)|^(only|asked|show|shown)(for|in|if|to)$|questionnaire|questionset|template/,
  Options: /option(?!al)|scale|choices|^(answer|response)s$|labels|anchors/,
  Type: /^(question|answer|response|item)(type|kind|format)$|^kind$/,
  'Not applicable': /^(allow|offer|show|has)?(na|notapplicable)(text|words|allowed)?$/,
  Reversed: /revers|invert/,
  Opens:
    /^(survey|eval|evaluation|feedback|vote|voting|date|module|course|class|term)?(open|start|begin)|^from(date)?$|firstday|(open|start|begin)(s|ing)?(date|day|on|at)$|(date|available)from/,
  Closes:
    /clos(e|ing)|deadline|^(survey|eval|evaluation|feedback|vote|voting|date|module|course|class|term)?(end|due|finish)(s|ing)?(date|day|on|at|time|datetime)?$|until|lastday|enddate|^(dateto|todate)$/,
  'Same as':
    /sameas|crosslist|^xlist|(combined|merged|joint|shared|taught|meets)with|^alias|(parent|primary|main)(code|course|module)/,
  Faculty: /^(faculty|school|division)(name|code)?$/,
  'Dean e-mail': /^dean/,
};

type Heading = keyof typeof LOOKS_LIKE;

const NAMES_A_SURVEY = /^survey(name|type|title)?$|midterm|formative/;
const ONE_SURVEY = 'Every row goes into one survey, and each further survey has its own files';

const OF_QUESTIONS: Heading[] = ['Options', 'Type', 'Not applicable', 'Reversed'];

/**
 * For a file with these `columns`. It only warns, as an export has many columns that mean something
 * else. Where a wrong guess would do harm, the column itself says what it `resembles`.
 */
export const cautionFor =
  (columns: Columns): Caution =>
  (heading) => {
    const like = (Object.keys(LOOKS_LIKE) as Heading[]).find((h) => LOOKS_LIKE[h].test(heading));
    if (!like) return NAMES_A_SURVEY.test(heading) ? ONE_SURVEY : undefined;
    const [own] =
      Object.values(columns).find(({ headings }) => headings.includes(like))?.headings ?? [];
    if (own) return say`It may be "${own}". ${advice('nameHeading', own)}`;
    const file = OF_QUESTIONS.includes(like) ? 'questions' : 'modules';
    return `If it means "${like}", that belongs in the ${file} file`;
  };
