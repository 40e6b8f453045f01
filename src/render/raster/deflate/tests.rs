use std::io::Cursor;

use rand::RngExt;

use super::huffman;
use crate::game::fixtures::rng;
use crate::render::Look;
use crate::render::raster::Canvas;

#[test]
fn any_pixels_come_back_from_a_strict_decoder() {
    let (mut rng, theme) = (rng(1), Look::Pegs.theme());
    let sizes = [(1, 1), (263, 1), (1, 900), (300, 300), (32_767, 3), (32_768, 3)];
    for ((width, height), longest) in sizes.into_iter().flat_map(|s| [(s, 1), (s, 9), (s, 600)]) {
        let mut canvas = Canvas::new(width, height, &theme.palette, theme.background);
        let mut at = 0;
        while at < canvas.pixels.len() {
            let end = canvas.pixels.len().min(at + rng.random_range(1..=longest));
            let distance = [width as usize, rng.random_range(1..40_000)][rng.random_range(0..2)];
            match at.checked_sub(distance).filter(|_| rng.random()) {
                Some(from) => canvas.pixels.copy_within(from..end - distance, at),
                None => canvas.pixels[at..end].fill(rng.random()),
            }
            at = end;
        }
        let mut decoder = png::Decoder::new(Cursor::new(canvas.clone().png()));
        decoder.ignore_checksums(false);
        let (mut reader, mut pixels) = (decoder.read_info().unwrap(), vec![0; at]);
        reader.next_frame(&mut pixels).unwrap();
        reader.finish().unwrap();
        assert!(pixels == canvas.pixels, "{width}×{height} in runs of up to {longest}");
    }
}

#[test]
fn the_most_lopsided_counts_get_a_complete_code_of_at_most_fifteen_bits() {
    let codes = huffman::codes::<30>(std::array::from_fn(|symbol| 1 << symbol));
    assert!(codes.iter().all(|code| code.width <= 15));
    assert_eq!(codes.iter().map(|code| 1 << (15 - code.width)).sum::<u32>(), 1 << 15);
}
