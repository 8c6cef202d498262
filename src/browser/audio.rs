//! Short synthesised tunes.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

const NOTE_SECONDS: f64 = 0.07;
/// Notes ring on into the next, which softens the tune.
const RING_SECONDS: f64 = 0.18;
const VOLUME: f32 = 0.12;

thread_local! {
    /// Shared by every game, since browsers limit how many a page may have.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Call during a gesture: only then may a browser start or resume audio.
pub(crate) fn wake() {
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok())
            && context.state() != AudioContextState::Running
        {
            let _ = context.resume();
        }
    });
}

/// Plays frequencies in Hz one after another. Suspended audio drops them rather than saving them up.
pub(crate) fn play(tune: &[u16]) {
    let Some(context) = CONTEXT.with(|context| context.get().cloned().flatten()) else { return };
    if context.state() == AudioContextState::Running {
        for (place, &hertz) in tune.iter().enumerate() {
            let _ = sound(&context, hertz, context.current_time() + place as f64 * NOTE_SECONDS);
        }
    }
}

fn sound(context: &AudioContext, hertz: u16, start: f64) -> Result<(), JsValue> {
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(hertz.into());
    envelope.gain().set_value_at_time(VOLUME, start)?.exponential_ramp_to_value_at_time(0.001, start + RING_SECONDS)?;
    oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + RING_SECONDS)
}
