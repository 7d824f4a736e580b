/**
 * Joins frames into messages. The SDK sends a long message as a count followed by that many
 * frames, and a count of 0 to keep the socket alive.
 */
export function joinFrames(onMessage: (text: string) => void): (frame: string) => void {
  let missing = 0;
  let text = '';
  return (frame) => {
    if (missing === 0 && /^\d{1,6}$/.test(frame)) {
      missing = Number(frame);
      return;
    }
    text += frame;
    if (missing > 0 && --missing > 0) return;
    const message = text;
    text = '';
    onMessage(message);
  };
}
