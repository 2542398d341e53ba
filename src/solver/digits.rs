//! Rows of 0 and 1 with a separator between cells, which cost many times their search if read mark by mark.

/// Appends the row's digits if it is nothing but 0 and 1, all parted by `separator` or all by it and a space.
/// Otherwise it appends nothing.
#[inline]
pub fn gather_digits(row: &[u8], separator: u8, digits: &mut Vec<u8>) -> bool {
    let before = digits.len();
    let is_plain = match row {
        [_, _, b' ', ..] => gather(row, [0, separator, b' '], digits),
        _ => gather(row, [0, separator], digits),
    };
    if !is_plain {
        digits.truncate(before);
    }
    is_plain
}

/// `pattern` is one cell with what follows it. Nothing here branches on a byte, so that both passes become vector
/// loops: the first copies every digit unchecked, and the second ORs together how each byte differs from what it
/// should be. The last cell has nothing after it, and so is left over from the chunks.
fn gather<const STRIDE: usize>(row: &[u8], pattern: [u8; STRIDE], digits: &mut Vec<u8>) -> bool {
    let (cells, &[last]) = row.as_chunks::<STRIDE>() else { return false };
    // `0` and `1` differ only in their lowest bit.
    let not_a_digit = |byte: u8| (byte & !1) ^ b'0';
    let differences =
        |cell: &[u8; STRIDE]| not_a_digit(cell[0]) | (cell[1] ^ pattern[1]) | (cell[STRIDE - 1] ^ pattern[STRIDE - 1]);
    digits.extend(cells.iter().map(|cell| cell[0]));
    digits.push(last);
    cells.iter().fold(not_a_digit(last), |seen, cell| seen | differences(cell)) == 0
}
