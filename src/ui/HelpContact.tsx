import { useSelector } from './hooks';

export function HelpContact() {
  const contact = useSelector((state) => state.settings.helpContact);
  if (!contact) return null;
  const href = contact.startsWith('https://') ? contact : `mailto:${contact}`;
  return (
    <a href={href} target="_blank" rel="noreferrer" dir="ltr">
      {contact.replace('https://', '')}
    </a>
  );
}
