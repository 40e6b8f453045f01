//! `/leaderboard`, and the buttons that turn its pages.

use super::choices::Chosen;
use super::{Context, Handled, Request};
use crate::discord::pages::{self, Leaderboard, Page};
use crate::league::{Measure, Period, Table};
use crate::referee::{Error, Refusal};

#[poise::command(slash_command)]
pub async fn leaderboard(
    context: Context<'_>,
    by: Option<Chosen<Measure>>,
    period: Option<Chosen<Period>>,
    #[min = 1]
    #[max = 100_000]
    season: Option<u32>,
) -> Handled {
    let table =
        Table { by: by.unwrap_or_default().0, period: period.unwrap_or_default().0, season };
    context.data().reply.publicly(load(context.data(), table, 0).await?).await;
    Ok(())
}

pub async fn show_privately(request: &Request) -> Handled {
    request.reply.privately(load(request, Table::default(), 0).await?).await;
    Ok(())
}

pub async fn turn_to(request: &Request, table: Table, page: u32) -> Handled {
    request.reply.replace(load(request, table, page).await?).await;
    Ok(())
}

async fn load(
    Request { app, delivery, caller, .. }: &Request,
    mut table: Table,
    mut page: u32,
) -> Result<Page, Error> {
    let (server, person) = (caller.server().ok_or(Refusal::ServersOnly)?, &caller.actor.person);
    let seasons = app.store.seasons(server).await?;
    table.season = match (table.period, table.season) {
        (Period::Season, Some(season)) if season > seasons.number => {
            return Err(Refusal::NoSuchSeason(seasons.number).into());
        }
        (Period::Season, season) => season.or(Some(seasons.number)),
        (_, Some(_)) => return Err(Refusal::SeasonAndPeriod.into()),
        (_, None) => None,
    };
    delivery.members.note_present(server, person).await?;
    let lines_of = |page| delivery.members.table(server, table, pages::places(page), person.id);
    let mut ranked = lines_of(page).await?;
    // The table may have become shorter since its button was drawn.
    if page > 0 && ranked.iter().all(|line| line.lines < pages::places(page).0) {
        (page, ranked) = (0, lines_of(0).await?);
    }
    let (language, is_banned) = (caller.public_language(), caller.profile().await?.banned);
    Ok(Leaderboard {
        language,
        table,
        page,
        ranked: &ranked,
        seasons: &seasons,
        caller: person,
        is_banned,
    }
    .page())
}
