//! Sound on desktop, through cpal.

use crate::audio::{Mixer, Sounds};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// How often it looks for a device while it has none that works.
const RETRY: Duration = Duration::from_secs(5);

/// A device can be slow to open, or go away, so it is kept on a thread of its own.
pub struct Speaker(SyncSender<Sounds>);

impl Speaker {
    pub fn new() -> Self {
        let (sender, receiver) = sync_channel(8);
        std::thread::spawn(move || serve(&receiver));
        Self(sender)
    }

    pub fn play(&mut self, sounds: Sounds) {
        _ = self.0.try_send(sounds);
    }
}

fn serve(requests: &Receiver<Sounds>) {
    loop {
        // ALSA would print a page of complaints about a machine that has no sound.
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        let mixer = Arc::new(Mutex::new(None));
        let began = Instant::now();
        let stream = open(&mixer);
        loop {
            let sounds = match requests.recv_timeout(RETRY) {
                Err(RecvTimeoutError::Disconnected) => return,
                sounds => sounds.unwrap_or_default(),
            };
            match mixer
                .lock()
                .ok()
                .as_mut()
                .and_then(|mixer| mixer.as_mut())
                .filter(|_| stream.is_some())
            {
                Some(mixer) => mixer.play(&sounds),
                None if began.elapsed() > RETRY => break,
                None => {}
            }
        }
    }
}

/// The mixer is there for as long as the device works.
fn open(shared: &Arc<Mutex<Option<Mixer>>>) -> Option<cpal::Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
    *shared.lock().ok()? = Some(Mixer::new(config.sample_rate));
    let channels = usize::from(config.channels);
    let [playing, failing] = [shared; 2].map(Arc::clone);
    let fill = move |data: &mut [f32], _: &cpal::OutputCallbackInfo| {
        data.fill(0.0);
        if let Ok(Some(mixer)) = playing.lock().as_deref_mut() {
            for frame in data.chunks_mut(channels) {
                for (out, sample) in frame.iter_mut().zip(mixer.sample()) {
                    *out = sample;
                }
            }
        }
    };
    let fail = move |error: cpal::Error| {
        use cpal::ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
        if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
            _ = failing.lock().map(|mut mixer| mixer.take());
        }
    };
    device.build_output_stream(config, fill, fail, None).ok().filter(|stream| stream.play().is_ok())
}
