//! The display's task, which sends one band of the picture while the main loop draws the next.

mod ssd1306;
mod st7789;

use embassy_time::{Duration, Instant, with_deadline, with_timeout};
use embedded_graphics::primitives::Rectangle;
use portable_atomic::{AtomicU32, Ordering};
use sharkmino_core::console::Painter;

pub use self::ssd1306::Ssd1306;
pub use self::st7789::St7789;
use crate::{Channel, Queues, Signal};

/// After a display fails, how long to wait before starting it again.
const RETRY: Duration = Duration::from_millis(500);

/// How many whole frames have been shown. A debug probe or the emulator times frames by it.
#[used]
pub static FRAMES_SHOWN: AtomicU32 = AtomicU32::new(0);

/// A display that keeps its own picture, and takes changes to it in rectangles.
#[expect(async_fn_in_trait, reason = "a display stays in one task")]
pub trait Display {
    /// After an error, the display is started again and sent the whole picture.
    type Error;

    /// For a display that can lose its power with no error: how often, while it is lit, to start it
    /// again and send it the whole picture. `start` must then leave a lit picture alone.
    const REFRESH_INTERVAL: Option<Duration> = None;

    /// Makes it ready for pixels. It should stay dark, since its memory holds noise.
    async fn start(&mut self) -> Result<(), Self::Error>;

    /// Shows `pixels` in `area`: RGB565 with the high byte first, in reading order.
    async fn write(&mut self, area: Rectangle, pixels: &[u8]) -> Result<(), Self::Error>;

    /// Sets the brightness, from 0 (off) to 100. The first call follows the first whole frame.
    async fn set_brightness(&mut self, percent: u8) -> Result<(), Self::Error>;
}

/// The memory for drawing: a painter, and two bands of `PIXELS` each, at least 256. Wider bands are
/// quicker, up to 16 rows of the display. Keep it in a `ConstStaticCell`.
#[repr(C)]
pub struct Bands<const PIXELS: usize> {
    pub(crate) painter: Painter,
    pub(crate) buffers: [[u16; PIXELS]; 2],
}

impl<const PIXELS: usize> Bands<PIXELS> {
    /// All zeros, so it takes no flash.
    pub const EMPTY: Self = Self { painter: Painter::new(), buffers: [[0; _]; _] };
}

type Buffer = &'static mut [u16];

pub(crate) enum Message {
    /// The buffer goes back through [`Queue::free`].
    Band(Rectangle, Buffer),
    EndOfFrame {
        brightness: u8,
    },
    Brightness(u8),
}

pub(crate) struct Queue {
    pub messages: Channel<Message, 4>,
    pub free: Channel<Buffer, 2>,
    /// The display needs the whole picture again.
    pub lost: Signal,
}

impl Queue {
    pub const fn new() -> Self {
        Self { messages: Channel::new(), free: Channel::new(), lost: Signal::new() }
    }
}

/// Shows what the main loop draws. The game goes on while a display is faulty or unplugged.
pub async fn run(queues: &Queues, mut display: impl Display) -> ! {
    let queue = &queues.display;
    loop {
        if show(queue, &mut display).await.is_err() {
            log!(warn, "the display does not answer");
            let _ = with_timeout(RETRY, discard(queue)).await;
        }
        queue.lost.signal(());
    }
}

/// Starts the display, and serves it until a refresh is due.
async fn show<D: Display>(queue: &Queue, display: &mut D) -> Result<(), D::Error> {
    display.start().await?;
    let refresh = D::REFRESH_INTERVAL.map_or(Instant::MAX, |interval| Instant::now() + interval);
    let mut shown_brightness = None;
    loop {
        let deadline = if shown_brightness == Some(0) { Instant::MAX } else { refresh };
        let Ok(message) = with_deadline(deadline, queue.messages.receive()).await else {
            return Ok(());
        };
        let (brightness, frames) = match message {
            Message::Band(area, buffer) => {
                let pixels = &buffer[..(area.size.width * area.size.height) as usize];
                let written = display.write(area, bytemuck::cast_slice(pixels)).await;
                queue.free.send(buffer).await;
                written?;
                continue;
            }
            Message::EndOfFrame { brightness } => (brightness, 1),
            Message::Brightness(brightness) => (brightness, 0),
        };
        if shown_brightness.replace(brightness) != Some(brightness) {
            display.set_brightness(brightness).await?;
        }
        FRAMES_SHOWN.add(frames, Ordering::Relaxed);
    }
}

async fn discard(queue: &Queue) {
    loop {
        if let Message::Band(_, buffer) = queue.messages.receive().await {
            queue.free.send(buffer).await;
        }
    }
}
