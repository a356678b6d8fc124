//! Shapes made of filled rectangles, which is what a frame buffer draws fastest.

use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};

use crate::console::layout::Area;

/// Anything that the console can be drawn on.
pub trait Panel: DrawTarget<Color = Rgb565> {}

impl<D: DrawTarget<Color = Rgb565>> Panel for D {}

/// Draws until the target fails, and keeps that error for the end.
pub struct Canvas<'a, D: Panel> {
    target: &'a mut D,
    result: Result<(), D::Error>,
}

impl<'a, D: Panel> Canvas<'a, D> {
    pub fn new(target: &'a mut D) -> Self {
        Self { target, result: Ok(()) }
    }

    pub fn finish(self) -> Result<(), D::Error> {
        self.result
    }

    #[inline]
    pub fn with(&mut self, draw: impl FnOnce(&mut D) -> Result<(), D::Error>) {
        if self.result.is_ok() {
            self.result = draw(self.target);
        }
    }

    pub fn fill(&mut self, area: Area, colour: Rgb565) {
        if area.width > 0 && area.height > 0 {
            self.with(|target| target.fill_solid(&rectangle(area), colour));
        }
    }

    /// Fills `area` with `pixels`, row by row.
    pub fn blit(&mut self, area: Area, pixels: &[Rgb565]) {
        self.with(|target| target.fill_contiguous(&rectangle(area), pixels.iter().copied()));
    }

    pub fn rounded(&mut self, area: Area, corners: Corners, colour: Rgb565) {
        let mut rest = area;
        for &inset in corners.insets().iter().take(area.width.min(area.height) as usize / 2) {
            let row = Area::new(area.x + inset, rest.y, area.width - 2 * inset, 1);
            self.fill(row, colour);
            self.fill(Area { y: rest.bottom() - 1, ..row }, colour);
            rest = Area { y: rest.y + 1, height: rest.height - 2, ..rest };
        }
        self.fill(rest, colour);
    }

    /// A border just inside `area`.
    pub fn frame(&mut self, area: Area, thickness: i32, colour: Rgb565) {
        self.fill(Area { height: thickness, ..area }, colour);
        self.fill(Area { y: area.bottom() - thickness, height: thickness, ..area }, colour);
        self.fill(Area { width: thickness, ..area }, colour);
        self.fill(Area { x: area.right() - thickness, width: thickness, ..area }, colour);
    }

    /// A bar that is `part` out of `whole` full.
    pub fn gauge(&mut self, area: Area, part: u32, whole: u32, colour: Rgb565) {
        // Neither a score nor a count of rows exceeds 2^20, so the product fits.
        let width = (area.width as u32 * part.min(whole)).checked_div(whole).unwrap_or(0) as i32;
        self.rounded(area, Corners::Slight, super::theme::PANEL);
        self.rounded(Area { width, ..area }, Corners::Slight, colour);
    }
}

/// How round a rectangle's corners are.
#[derive(Clone, Copy)]
pub enum Corners {
    Square,
    Slight,
    Soft,
    Round,
}

impl Corners {
    /// How far each row is drawn in, from the outermost.
    fn insets(self) -> &'static [i32] {
        match self {
            Self::Square => &[],
            Self::Slight => &[1],
            Self::Soft => &[2, 1],
            Self::Round => &[5, 3, 2, 1, 1],
        }
    }
}

fn rectangle(area: Area) -> Rectangle {
    Rectangle::new(Point::new(area.x, area.y), Size::new(area.width as u32, area.height as u32))
}
