//! Whatever journal a caller packs into a `state`, with a true checksum, the hunt goes on or is refused, in time.
#![no_main]

use std::time::{Duration, Instant};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridjudge::puzzles::Contest;
use gridjudge::wire::FromBody;
use gridjudge::wire::stress::{StressReply, TurnRequest};
use gridjudge::words::Language;
use gridjudge::{BlockMove, Candies, Stop};

fn play<P: Contest>(journal: &[u8]) {
    let stamped = [gridjudge::wire::stress::stamp::<P>().as_bytes(), journal].concat();
    let state = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&stamped, 1));
    let turn = TurnRequest::<P>::from_body(&format!(r#"{{"state": "{state}", "runs": [{{"output": "3"}}]}}"#)).unwrap();
    if let Ok((opening, journal, batch)) = turn.play(&Stop::at(Instant::now() + Duration::from_millis(300))) {
        StressReply::new(opening, journal, batch.as_ref(), Language::Korean);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    play::<Candies>(bytes);
    play::<BlockMove>(bytes);
    let _ = TurnRequest::<Candies>::from_body(&String::from_utf8_lossy(bytes)).map(|turn| turn.play(&Stop::default()));
});
