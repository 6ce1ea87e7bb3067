import { useEffect } from 'preact/hooks';
import { memoize } from '../../engine/core/list.ts';
import type { Text } from '../../engine/language/language.ts';
import { usePlay } from './context.ts';

/** Each tune's notes, in semitones above middle C. A wrong answer gets the same friendly `shown` as no answer does. */
const TUNES = {
  take: [19],
  shown: [7, 12],
  right: [12, 16, 19, 24],
  end: [7, 12, 16, 19, 16, 19, 24],
};
const MIDDLE_C_HZ = 261.63;
const BEAT_SECONDS = 0.11;
const RING_SECONDS = 0.6;
const LOUDNESS = 0.16;

export type Tune = keyof typeof TUNES;

const audio = memoize(() => new AudioContext());

function playTune(tune: Tune): void {
  const context = audio();
  void context.resume();
  TUNES[tune].forEach((note, beat) => {
    const start = context.currentTime + beat * BEAT_SECONDS;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency: MIDDLE_C_HZ * 2 ** (note / 12) });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  });
}

/** Says the words if the device itself has a voice for the language. Any other voice would send them to a server. */
function speak(words: string, code: string): boolean {
  const base = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, '');
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && base(lang) === base(code));
  const voice = voices.find((each) => each.default) ?? voices[0];
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }));
  return !!voice;
}

/** If sound is on, plays the tune whenever `moment` changes. */
export function useTune(tune: Tune | undefined, moment?: unknown): void {
  const { sound } = usePlay().session.preferences;
  useEffect(() => {
    // Before the first touch a browser holds sound back, and would play it all at once later.
    if (sound && tune && navigator.userActivation?.hasBeenActive !== false) playTune(tune);
  }, [sound, tune, moment]);
}

/** If sound is on, says the words whenever they or `moment` change, and falls silent when they leave the screen. */
export function useSpeech(words: Text | undefined, moment?: unknown): void {
  const { session, say, lang } = usePlay();
  const text = session.preferences.sound && words ? say(words) : '';
  useEffect(() => {
    if (!text || !('speechSynthesis' in window)) return;
    // A browser may list its voices only a moment after it is first asked for them.
    const retry = (): void => void speak(text, lang.code);
    if (!speak(text, lang.code)) speechSynthesis.addEventListener('voiceschanged', retry, { once: true });
    return () => {
      speechSynthesis.removeEventListener('voiceschanged', retry);
      speechSynthesis.cancel();
    };
  }, [text, moment]);
}
