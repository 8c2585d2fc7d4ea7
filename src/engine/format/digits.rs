//! Writes numbers in decimal. Neighbouring answers often differ only in their last four digits, so the rest is kept.

/// The room that [`Speller::write`] needs.
pub const WIDEST: usize = "-9223372036854775808 ".len();

static FOUR_DIGITS: [[u8; 4]; 10_000] = {
    let mut table = [[0; 4]; 10_000];
    let mut four = 0;
    while four < 10_000 {
        let digits = [four / 1000, four / 100 % 10, four / 10 % 10, four % 10];
        table[four] = [b'0' + digits[0] as u8, b'0' + digits[1] as u8, b'0' + digits[2] as u8, b'0' + digits[3] as u8];
        four += 1;
    }
    table
};

pub struct Speller {
    /// The latest number without its last four digits, or all of it if it has no more.
    head: i64,
    /// Padded with spaces, so a short number brings its own.
    text: [u8; 16],
    length: usize,
}

impl Speller {
    pub fn new() -> Self {
        Self::with_head(0)
    }

    fn with_head(head: i64) -> Self {
        let (mut buffer, mut text) = (itoa::Buffer::new(), [b' '; 16]);
        let spelt = buffer.format(head).as_bytes();
        text[..spelt.len()].copy_from_slice(spelt);
        Self { head, text, length: spelt.len() }
    }

    /// Writes the number and a space at the start of `room`, and returns how many bytes they take.
    #[inline(always)]
    pub fn write(&mut self, number: i64, room: &mut [u8; WIDEST]) -> usize {
        if (-9999..=9999).contains(&number) {
            return self.write_head(number, room) + 1;
        }
        let end = self.write_head(number / 10_000, room);
        let tail = &mut room[end..end + 5];
        tail[..4].copy_from_slice(&FOUR_DIGITS[(number % 10_000).unsigned_abs() as usize]);
        tail[4] = b' ';
        end + 5
    }

    #[inline(always)]
    fn write_head(&mut self, head: i64, room: &mut [u8; WIDEST]) -> usize {
        if head != self.head {
            *self = Self::with_head(head);
        }
        room[..16].copy_from_slice(&self.text);
        self.length
    }
}

#[test]
fn writes_what_the_standard_library_writes() {
    // Every length, with the digits that carry and the digits that don't.
    let powers = (0..19).map(|exponent| 10_i64.pow(exponent));
    let awkward = powers.flat_map(|power| [power - 1, power, power + 1, 1_234_567_890_123_456_789 / power]);
    let every_group = (0..10_000).map(|four| four * 100_010_001);
    let with_one_head = [7, 70_000, 7, -70_001, i64::MAX, i64::MIN];
    let mut speller = Speller::new();
    for number in awkward.flat_map(|number| [number, -number]).chain(every_group).chain(with_one_head) {
        let mut room = [0; WIDEST];
        let length = speller.write(number, &mut room);
        assert_eq!(&room[..length], format!("{number} ").as_bytes());
    }
}
