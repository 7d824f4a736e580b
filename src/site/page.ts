import { english } from '../domain/language';
import { DEFAULT_SETTINGS, type Settings } from '../domain/settings';
import { GOOGLE, signOutUrlOf, type SignInOption } from '../domain/signIn';
import { signInWith, signOutNote, signOutOf } from '../domain/signInWords';

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#x27;' };

const asHtml = (text: string) =>
  text.replace(/[&<>"']/g, (mark) => ENTITIES[mark as keyof typeof ENTITIES]);

/** An element's opening tag, with one attribute given another value. */
const withValue = (tag: string, name: string, value: string) =>
  tag.replace(new RegExp(` ${name}="[^"]*"`), () => ` ${name}="${asHtml(value)}"`);

/** The elements that the default screen has for Google. */
const FOR_GOOGLE = new RegExp(
  `(<(li|button|a) [^<>]*data-provider="${GOOGLE}"[^<>]*>)([^<]*)</\\2>`,
  'g',
);

/**
 * The built page holds the default sign-in screen. This gives it the college's own division, and a
 * note, a button and a sign-out link for each of its providers, as `ui/login` would draw them.
 */
export function pageFor({ divisionName, signIn }: Settings, html: string): string {
  function copyFor(option: SignInOption, tag: string, name: string, text: string): string {
    const { provider } = option;
    const own = withValue(tag, 'data-provider', provider);
    if (name === 'li') return `${own}${asHtml(signOutNote(english, option))}</li>`;
    if (name === 'button') {
      const words = signIn.length > 1 ? asHtml(signInWith(english, option)) : text;
      const id = option === signIn[0] ? 'sign-in' : `sign-in-${provider}`;
      return `${withValue(own, 'id', id)}${words}</button>`;
    }
    const url = signOutUrlOf(option);
    if (!url) return '';
    const link = withValue(withValue(own, 'id', `${provider}-logout`), 'href', url);
    return `${link}${asHtml(signOutOf(english, option))}</a>`;
  }

  return html
    .replace(asHtml(DEFAULT_SETTINGS.divisionName), () => asHtml(divisionName))
    .replace(FOR_GOOGLE, (_, tag: string, name: string, text: string) =>
      signIn.map((option) => copyFor(option, tag, name, text)).join(''),
    );
}
