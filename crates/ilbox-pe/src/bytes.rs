//! A cursor over little-endian and compressed numbers (ECMA-335 II.23.2), which never reads past its end.

use crate::error::{ReadError, Result, damaged};

#[derive(Clone, Copy)]
pub(crate) struct Bytes<'a> {
    pub rest: &'a [u8],
    /// What is being read, for the message if it ends too soon.
    what: &'static str,
}

impl<'a> Bytes<'a> {
    pub fn new(rest: &'a [u8], what: &'static str) -> Self {
        Self { rest, what }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..count).ok_or_else(|| self.too_short())
    }

    #[cold]
    fn too_short(&self) -> ReadError {
        damaged(format!("{} ends too soon", self.what))
    }

    pub fn skip(mut self, count: usize) -> Result<Self> {
        self.take(count).map(|_| self)
    }

    /// An unsigned number of up to eight bytes.
    pub fn number(&mut self, width: usize) -> Result<u64> {
        self.take(width).map(little_endian)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.number(1).map(|value| value as u8)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.number(2).map(|value| value as u16)
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.number(4).map(|value| value as u32)
    }

    /// Moves past the next byte if it is this one.
    pub fn eat(&mut self, byte: u8) -> bool {
        self.rest.first() == Some(&byte) && self.take(1).is_ok()
    }

    /// The bytes up to a zero, which is passed too.
    pub fn until_zero(&mut self) -> Result<&'a [u8]> {
        let text = self.take(self.rest.iter().position(|&byte| byte == 0).unwrap_or(self.rest.len()))?;
        self.take(1).map(|_| text)
    }

    pub fn compressed(&mut self) -> Result<u32> {
        match *self.rest {
            [only @ ..0x80, ref rest @ ..] => {
                self.rest = rest;
                Ok(only.into())
            }
            _ => self.compressed_bits().map(|(value, _)| value),
        }
    }

    /// The sign is rotated into the lowest bit.
    pub fn compressed_signed(&mut self) -> Result<i32> {
        let (value, bits) = self.compressed_bits()?;
        Ok((value >> 1) as i32 - ((value & 1) << (bits - 1)) as i32)
    }

    fn compressed_bits(&mut self) -> Result<(u32, u32)> {
        let first = self.u8()?;
        let (high, more, bits) = match first.leading_ones() {
            0 => (first, 0, 7),
            1 => (first & 0x3F, 1, 14),
            2 => (first & 0x1F, 3, 29),
            _ => return Err(damaged(format!("{} has a malformed number", self.what))),
        };
        Ok((self.take(more)?.iter().fold(high.into(), |value, &byte| value << 8 | u32::from(byte)), bits))
    }
}

pub(crate) fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte))
}

#[cfg(test)]
mod tests {
    use super::Bytes;

    #[test]
    fn compressed_numbers_of_every_width() {
        let unsigned = |bytes| Bytes::new(bytes, "it").compressed().ok();
        assert_eq!(unsigned(&[0x7F]), Some(127));
        assert_eq!(unsigned(&[0xBF, 0xFF]), Some(0x3FFF));
        assert_eq!(unsigned(&[0xC0, 0x00, 0x40, 0x00]), Some(0x4000));
        assert_eq!(unsigned(&[0xC0, 0x00]), None);
        assert_eq!(unsigned(&[0xE0, 0, 0, 0]), None);

        let signed = |bytes| Bytes::new(bytes, "it").compressed_signed().ok();
        assert_eq!(signed(&[0x06]), Some(3));
        assert_eq!(signed(&[0x7B]), Some(-3));
        assert_eq!(signed(&[0x80, 0x01]), Some(-8192));
        assert_eq!(signed(&[0xC0, 0x00, 0x00, 0x01]), Some(-(1 << 28)));
    }
}
