import { useEffect } from 'preact/hooks';
import { stored } from '../ui/storage';

export const soundOn = stored('sound', true);

/** Quick turns in an auction do not each deserve a chime. */
const QUIET_MS = 8000;

let audio: AudioContext | undefined;
let lastMove = 0;

function chime(): void {
  // A browser refuses sound until the page has been touched.
  if (!soundOn.value || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [order, frequency] of [440, 660].entries()) {
    const start = audio.currentTime + order * 0.12;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.08, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

function markTab(myMove: boolean): void {
  document.title = myMove ? 'Your move · Dune' : 'Dune';
  document
    .querySelector('link[rel=icon]')
    ?.setAttribute('href', myMove ? '/icon-move.svg' : '/icon.svg');
}

/** Says that it is my move in the tab's title and icon, and with a sound. */
export function useAttention(myMove: boolean): void {
  useEffect(() => {
    if (!myMove) return;
    markTab(true);
    if (document.hidden || Date.now() - lastMove > QUIET_MS) chime();
    return () => {
      lastMove = Date.now();
      markTab(false);
    };
  }, [myMove]);
}
