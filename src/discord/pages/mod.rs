//! What messages say and show. A page is a pure function of views, a language and a style.

mod board;
mod card;
mod channel_check;
mod clocks;
mod components;
mod ending;
mod escaping;
mod firing;
mod games;
mod history;
mod keypad;
mod leaderboard;
mod markup;
mod names;
mod narration;
mod page;
mod placing;
mod preferences;
mod privacy;
mod question;
mod refusal;
mod replay;
mod resign;
mod review;
mod rules_text;
mod scene;
mod seas;
mod setup;
mod shots;
mod stats;
#[cfg(test)]
mod tests;
mod text_seas;
mod tournament;
mod which_game;

pub use board::{board, board_buttons};
pub use card::{card, card_buttons, closed_dms, players_to_ping, shrunk, thread_link, turns_in};
pub use channel_check::{test_embed, test_message, test_picture};
pub use clocks::{clock_named, duration, means_no_bank, named_clocks};
pub use escaping::bare;
pub use firing::{last_turn, salvo_form, salvo_suggestions};
pub use games::games;
pub use history::{GAMES_A_PAGE, history};
pub use keypad::keeps_rows_in_view;
pub use leaderboard::{leaderboard, places, season_ended};
pub use markup::{channel_list, mention};
pub use page::{Page, Secret};
pub use placing::fleet_form;
pub use preferences::preferences;
pub use privacy::{Export, delete_data};
pub use question::Asking;
pub use refusal::refusal;
pub use replay::{replay, shareable, shared};
pub use resign::{resign, resigned};
pub use review::review;
pub use scene::Scene;
pub use seas::is_big;
pub use setup::{channels, defaults, end_season, server_language, settings};
pub use stats::stats;
pub use tournament::{confirm_tournament_action, thread_name, tournament};
pub use which_game::{
    game_chosen, game_id, game_label, games_called, label_matches, typed_in, which_game,
};
