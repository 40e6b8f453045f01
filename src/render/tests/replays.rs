use std::io::Cursor;

use super::LOOKS;
use crate::game::fixtures::{any_game, battle, berths, custom, rng, rules};
use crate::game::{Action, BySide, Fleet, GameState, Preset, Sea, Side};
use crate::render::{Look, Panel, png, replay};

fn titles() -> BySide<String> {
    BySide { host: "Ana".to_owned(), guest: "Bo".to_owned() }
}

fn gif_of(game: &GameState, look: Look) -> Vec<u8> {
    replay(game.public(), &game.reveal().unwrap(), &titles(), look)
}

/// A picture as its palette and the place in it of each pixel.
#[derive(PartialEq)]
struct Still {
    colours: Vec<u8>,
    pixels: Vec<u8>,
}

impl Still {
    fn of(seas: BySide<&Sea>, look: Look) -> Self {
        let picture = png(&Side::BOTH.map(|side| Panel::new(seas[side], &titles()[side])), look);
        let mut reader = ::png::Decoder::new(Cursor::new(picture)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        Self { colours: reader.info().palette.as_ref().unwrap().to_vec(), pixels }
    }

    fn is_on(&self, screen: &Self) -> bool {
        screen.colours.starts_with(&self.colours) && screen.pixels == self.pixels
    }
}

/// Plays a GIF as a viewer would, and returns the last picture and each frame's time in seconds.
fn watch(gif: &[u8], mut see: impl FnMut(usize, &Still)) -> (Still, Vec<f32>) {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let [width, height] = [decoder.width(), decoder.height()].map(usize::from);
    let colours = decoder.global_palette().unwrap().to_vec();
    let (mut screen, mut times) = (Still { colours, pixels: vec![255; width * height] }, vec![]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!((frame.dispose, &frame.palette), (gif::DisposalMethod::Keep, &None));
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
            for (&index, x) in row.iter().zip(usize::from(frame.left)..) {
                if Some(index) != frame.transparent {
                    screen.pixels[y * width + x] = index;
                }
            }
        }
        see(times.len(), &screen);
        times.push(f32::from(frame.delay) / 100.0);
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    (screen, times)
}

/// Checks what holds for every replay, and returns its bytes and its seconds.
fn measure(game: &GameState, look: Look) -> (usize, f32) {
    let gif = gif_of(game, look);
    let ((last, times), seas) = (watch(&gif, |_, _| {}), game.reveal().unwrap().seas);
    assert_eq!(times.len(), game.public().turns().len() + 2);
    assert!(Still::of(BySide::from_fn(|side| &seas[side]), look).is_on(&last), "{look:?}");
    assert!(times[times.len() - 1] >= 3.0);
    (gif.len(), times.iter().sum())
}

#[test]
fn a_classic_replay_is_small_and_lasts_over_half_a_minute() {
    let whole = any_game(&rules(Preset::Classic), 200, &mut rng(1));
    let mut resigned = any_game(&rules(Preset::Classic), 50, &mut rng(2));
    resigned.apply(Action::Resign(Side::Host)).unwrap();
    for (game, look) in [(&whole, Look::Pegs), (&whole, Look::Paper), (&resigned, Look::Pegs)] {
        let (bytes, seconds) = measure(game, look);
        assert!(bytes < 300_000, "{look:?}: {bytes} bytes");
        assert!((30.0..40.0).contains(&seconds), "{seconds} s");
    }
}

#[test]
fn every_frame_before_the_reveal_is_what_the_public_saw() {
    for (preset, look) in [Preset::Salvo, Preset::Russian].into_iter().zip(LOOKS) {
        let game = any_game(&custom(preset, 5, &[3, 2, 1]), 50, &mut rng(3));
        watch(&gif_of(&game, look), |frame, screen| {
            if frame <= game.public().turns().len() {
                let view = game.public().before(frame);
                let seen = Still::of(BySide::from_fn(|side| view.sea(side)), look);
                assert!(seen.is_on(screen), "{look:?}, frame {frame}");
            }
        });
    }
}

#[test]
fn a_game_called_off_before_any_fleet_is_placed_has_two_frames() {
    let mut game = GameState::new(rules(Preset::Classic), Side::Host);
    game.apply(Action::CallOff).unwrap();
    assert!(measure(&game, Look::Paper).1 < 10.0);
}

#[test]
#[ignore = "slow without optimisation"]
fn the_longest_game_fits_in_an_upload_and_in_three_minutes() {
    let rules = custom(Preset::Classic, 26, &[5; 15]);
    let rows: Vec<_> = ('A'..='O').map(|row| format!("{row}1-{row}5")).collect();
    let fleet = || Fleet::new(&rules, berths(&rows.join(" "))).unwrap();
    let mut game = battle(&rules, fleet(), fleet());
    // Shots far apart make the changed areas large. A1 holds a ship and comes last.
    let cells: Vec<_> = rules.size().cells().collect();
    let order = (0..338).flat_map(|index| [cells[675 - index], cells[337 - index]]);
    for (cell, side) in order.flat_map(|cell| Side::BOTH.map(|side| (cell, side))).take(1351) {
        game.apply(Action::Fire(side, vec![cell])).unwrap();
    }
    for look in LOOKS {
        let (bytes, seconds) = measure(&game, look);
        assert!(bytes < 8_000_000 && seconds < 180.0, "{look:?}: {bytes} bytes, {seconds} s");
    }
}
