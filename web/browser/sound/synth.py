"""Turning a recipe into Web Audio nodes."""

from __future__ import annotations

from typing import Any

from pyodide.ffi import to_js

from web.browser.sound.recipes import RECIPES, Voice

_VOLUME = 0.3
_SILENCE = 0.001  # an exponential ramp cannot reach 0
_NOISE_SAMPLES, _NOISE_RATE = 8000, 22050


class Synth:
    """Plays recipes on one audio context."""

    def __init__(self, context: Any) -> None:
        self._context = context
        self._noise = context.createBuffer(1, _NOISE_SAMPLES, _NOISE_RATE)
        self._noise.getChannelData(0).set(to_js(_white_noise()))

    def play(self, name: str) -> None:
        now = self._context.currentTime
        for voice in RECIPES[name]:
            self._play_voice(voice, now + voice.delay)

    def _play_voice(self, voice: Voice, start: float) -> None:
        context, end = self._context, start + voice.seconds
        if voice.wave == "noise":
            source, tuned = context.createBufferSource(), context.createBiquadFilter()
            source.buffer, source.loop, tuned.type = self._noise, True, "bandpass"
            source.connect(tuned)
        else:
            source = tuned = context.createOscillator()
            source.type = voice.wave
        tuned.frequency.setValueAtTime(voice.pitch, start)
        if voice.last_pitch != voice.pitch:
            tuned.frequency.exponentialRampToValueAtTime(voice.last_pitch, end)
        envelope = context.createGain()
        gain = envelope.gain
        gain.value = 0
        gain.setValueAtTime(0, start)
        gain.linearRampToValueAtTime(voice.loudness * _VOLUME, start + voice.attack)
        gain.exponentialRampToValueAtTime(_SILENCE, end)
        tuned.connect(envelope).connect(context.destination)
        source.start(start)
        source.stop(end)


def _white_noise() -> list[float]:
    seed = 1
    return [(seed := seed * 75 % 65537) / 32768 - 1 for _ in range(_NOISE_SAMPLES)]
