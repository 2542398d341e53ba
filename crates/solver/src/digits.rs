//! Rows of 0 and 1 with a separator between cells, which cost many times their search if read mark by mark.

/// Appends the row's digits if it is nothing but 0 and 1, each parted from the next by the same one of `gaps`.
/// Otherwise it appends nothing.
#[inline]
pub fn gather_digits(row: &[u8], gaps: &[&str], digits: &mut Vec<u8>) -> bool {
    let before = digits.len();
    let after_first = row.get(1..).unwrap_or_default();
    let gap = &after_first[..after_first.iter().take(4).take_while(|byte| !byte.is_ascii_digit()).count()];
    let is_plain = match *gap {
        _ if !gaps.iter().any(|known| known.as_bytes().iter().eq(gap)) => false,
        [] => gather(row, [b'0'], digits),
        [a] => gather(row, [b'0', a], digits),
        [a, b] => gather(row, [b'0', a, b], digits),
        [a, b, c] => gather(row, [b'0', a, b, c], digits),
        [a, b, c, d] => gather(row, [b'0', a, b, c, d], digits),
        _ => false,
    };
    if !is_plain {
        digits.truncate(before);
    }
    is_plain
}

/// `pattern` is one cell with what follows it. Nothing here branches on a byte, so that both passes become vector
/// loops: the first copies every digit unchecked, and the second ORs together how each byte differs from what it
/// should be.
fn gather<const STRIDE: usize>(row: &[u8], pattern: [u8; STRIDE], digits: &mut Vec<u8>) -> bool {
    // The last cell has nothing after it.
    let Some((&last, others)) = row.split_last() else { return false };
    let (cells, []) = others.as_chunks::<STRIDE>() else { return false };
    digits.extend(cells.iter().map(|cell| cell[0]));
    digits.push(last);
    // Sixteen cells fill whole vectors. `0` and `1` differ only in their lowest bit, which is not compared.
    let (expected, compared) = ([pattern; 16], [std::array::from_fn::<u8, STRIDE, _>(|at| !u8::from(at == 0)); 16]);
    let differences = |block: &[u8]| {
        let rules = expected.as_flattened().iter().zip(compared.as_flattened());
        block.iter().zip(rules).fold(0, |seen, (byte, (expected, compared))| seen | (byte ^ expected) & compared)
    };
    let blocks = row.chunks_exact(16 * STRIDE);
    let of_the_rest = differences(blocks.remainder());
    blocks.fold(of_the_rest, |seen, block| seen | differences(block)) == 0
}
