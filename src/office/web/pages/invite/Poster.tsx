import { Button, QRCode } from 'antd';
import { useRef } from 'react';
import { logoUrlOf } from '../../../../domain/settings';
import { surveyStateAt } from '../../../../domain/surveyWindow';
import { hasModuleDates, type Timing } from '../../../core/survey/timing';
import { describeClose } from '../../../core/survey/window';
import { dayInWords } from '../../../text/words';
import { download } from '../../parts/download';
import { useSession, useSurvey } from '../../session/session';
import './poster.css';

/** In pixels: large enough to fill a slide without blurring. */
const CODE_SIZE = 800;

/** One design, which is a slide on a screen and a poster on paper. */
export function Poster({ timing }: { timing: Timing }) {
  const { settings } = useSession();
  const { title, now } = useSurvey();
  const window = timing.span;
  const state = surveyStateAt(window, now());
  const poster = useRef<HTMLDivElement>(null);
  const saveCode = () =>
    poster.current
      ?.querySelector('canvas')
      ?.toBlob((image) => image && download('module-survey-qr-code.png', image));
  return (
    <>
      <div className="poster" ref={poster}>
        <div className="poster-words">
          <p className="poster-college">
            <img src={logoUrlOf(settings)} alt="" /> {settings.collegeName}
          </p>
          <p className="poster-title">{title || 'How were your modules?'}</p>
          <p>
            Scan the code, and sign in with your college account. Your answers are confidential.
          </p>
          {state === 'Wait' && window.opensAt !== null && (
            <p>The survey opens on {dayInWords(window.opensAt, settings)}.</p>
          )}
          {/* The last day of all would make a student of a short module miss theirs. */}
          {hasModuleDates(timing) && state !== 'Close' ? (
            <p>Modules close on different days. Sign in to see yours.</p>
          ) : (
            window.closesAt !== null && (
              <p>
                The survey {state === 'Close' ? 'closed' : 'closes'} at{' '}
                {describeClose(window, settings)}.
              </p>
            )
          )}
          <p className="poster-address">{location.host}</p>
        </div>
        <QRCode
          value={`${location.origin}/`}
          size={CODE_SIZE}
          marginSize={4}
          bordered={false}
          color="#000"
          bgColor="#fff"
          aria-label={`QR code for ${location.host}`}
        />
      </div>
      <p className="row">
        <Button onClick={() => print()}>Print the poster</Button>
        {document.fullscreenEnabled && (
          <Button onClick={() => void poster.current?.requestFullscreen()}>Show the slide</Button>
        )}
        <Button onClick={saveCode}>Download the QR code</Button>
      </p>
    </>
  );
}
