//! Numbers as exponential Golomb codes, which are short for small ones. Low bits come first.
//!
//! To a number is added a power of two, `2^least`. The code is a zero for each further bit that the
//! sum has, a one, and the sum's bits under its highest.

/// Reads codes.
pub struct Reader<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> Reader<'a> {
    /// Starts at bit `offset` of `bytes`.
    pub fn at(bytes: &'a [u8], offset: usize) -> Self {
        Self { bytes, offset }
    }

    /// At least the next 57 bits.
    fn peek(&self) -> Option<u64> {
        let word = self.bytes.get(self.offset / 8..)?.first_chunk()?;
        Some(u64::from_le_bytes(*word) >> (self.offset % 8))
    }

    /// The next number, unless the bits end or are no code.
    pub fn read(&mut self, least: u32) -> Option<u32> {
        let zeros = self.peek()?.trailing_zeros();
        let highest = 1u32.checked_shl(zeros + least)?;
        self.offset += zeros as usize + 1;
        let rest = self.peek()? as u32 & (highest - 1);
        self.offset += (zeros + least) as usize;
        Some((highest | rest) - (1 << least))
    }
}

/// Writes codes.
#[cfg(any(test, feature = "tools"))]
#[derive(Default)]
pub struct Writer {
    bytes: Vec<u8>,
    /// How many bits there are.
    pub length: usize,
}

#[cfg(any(test, feature = "tools"))]
impl Writer {
    /// Adds `number`.
    pub fn write(&mut self, number: u32, least: u32) {
        let sum = number + (1 << least);
        let zeros = (least..sum.ilog2()).map(|_| 0);
        for bit in zeros.chain([1]).chain((0..sum.ilog2()).map(|place| (sum >> place & 1) as u8)) {
            self.bytes.resize(self.length / 8 + 1, 0);
            self.bytes[self.length / 8] |= bit << (self.length % 8);
            self.length += 1;
        }
    }

    /// The bytes, padded so that a whole word can be read at any bit.
    pub fn finish(self) -> impl Iterator<Item = u8> {
        self.bytes.into_iter().chain([0; 8])
    }
}
