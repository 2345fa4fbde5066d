//! Sound as ALSA and Android take it.

/// Samples between -1 and 1, as signed 16-bit numbers with the low byte first.
pub fn sixteen_bit(samples: &[f32]) -> Vec<u8> {
    let scaled = samples.iter().map(|sample| (sample * f32::from(i16::MAX)) as i16);
    scaled.flat_map(i16::to_le_bytes).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_low_byte_comes_first_and_a_loud_sample_is_clipped() {
        assert_eq!(super::sixteen_bit(&[0.0, -1.0, 2.0]), [0, 0, 0x01, 0x80, 0xff, 0x7f]);
    }
}
