//! Reading a document that the player has picked, in bounded memory.

use crate::platform::files::read_limited;
use crate::store::StoreError;
use std::io::Read;

/// What a phone's memory can be trusted with.
const LARGEST_PROFILE: usize = 64 << 20;

/// A whole profile, or enough of any other file for the store to see that it is too large.
pub fn read(document: impl Read) -> Result<Vec<u8>, StoreError> {
    let bytes = read_limited(document.take(LARGEST_PROFILE as u64 + 1))?;
    StoreError::check_size(bytes.len(), LARGEST_PROFILE)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::repeat;

    const PROFILE_MARK: &[u8] = b"\"parlor-profile\"";

    #[test]
    fn an_endless_file_is_read_to_just_past_the_limit() {
        assert_eq!(read(repeat(0)).unwrap().len(), (8 << 20) + 1);
        let late_mark = repeat(b' ').take(4096).chain(PROFILE_MARK).chain(repeat(0));
        assert_eq!(read(late_mark).unwrap().len(), (8 << 20) + 1);
    }

    #[test]
    fn a_profile_may_be_larger_but_not_endless() {
        let profile = || b"{\"format\": ".chain(PROFILE_MARK).chain(repeat(b' '));
        assert_eq!(read(profile().take(64 << 20)).unwrap().len(), 64 << 20);
        let refusal = read(profile()).err().unwrap().to_string();
        assert!(refusal.contains("64 MB"), "{refusal}");
    }
}
