//! An `Option` for state that must start as zero bytes.

/// Like `Option`, but `None` is certain to be a zero byte and nothing else. `Option` may use any
/// value that its contents leave free, and one such byte moves a whole `static` from `.bss` to flash.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(crate) enum Zeroed<T> {
    None,
    Some(T),
}

impl<T> Zeroed<T> {
    pub fn get(&self) -> Option<&T> {
        if let Self::Some(value) = self { Some(value) } else { None }
    }

    pub fn get_mut(&mut self) -> Option<&mut T> {
        if let Self::Some(value) = self { Some(value) } else { None }
    }
}

impl<T> From<Option<T>> for Zeroed<T> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, Self::Some)
    }
}
