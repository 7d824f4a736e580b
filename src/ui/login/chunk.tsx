import { useSelector } from '../hooks';
import { LinkSignIns } from './LinkSignIns';
import { VerifyAddress } from './VerifyAddress';

export default function AddressCard() {
  const refused = useSelector((state) => state.auth.refused);
  return refused ? <LinkSignIns {...refused} /> : <VerifyAddress />;
}
