//! A game in which only the host tries to win, for measuring a shooter under the real rules.

use crate::game::{Action, Cell, Fleet, GameState, Illegal, Phase, PublicView, Rules, Side};

/// Lets `aim` fire as the host until it has sunk `fleet`, and returns the finished game.
///
/// The guest fires at open water first and sinks ships last, so the host always wins, and in Salvo
/// keeps a full salvo for as long as the board allows.
pub fn play_one_sided(
    rules: &Rules,
    fleet: &Fleet,
    mut aim: impl FnMut(&PublicView) -> Vec<Cell>,
) -> Result<GameState, Illegal> {
    let mut game = GameState::new(rules.clone(), Side::Host);
    for side in Side::BOTH {
        game.apply(Action::Ready(side, fleet.clone()))?;
    }
    let own = game.own_sea(Side::Host, None);
    let mut replies: Vec<_> = rules.size().cells().collect();
    replies.sort_by_cached_key(|&cell| {
        let hull = own.hulls().iter().find(|hull| hull.berth.contains(cell));
        hull.map(|hull| hull.berth.last() == cell)
    });
    let mut replies = replies.into_iter();

    while let Phase::Battle { to_move } = game.public().phase() {
        let cells = match to_move {
            Side::Host => aim(game.public()),
            Side::Guest => replies.by_ref().take(game.public().shots_due(to_move)).collect(),
        };
        game.apply(Action::Fire(to_move, cells))?;
    }
    Ok(game)
}
