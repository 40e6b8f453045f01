//! `/leaderboard`, and the buttons that turn its pages.

use super::choices::Chosen;
use super::{Context, Handled, Request};
use crate::discord::pages::{self, Page};
use crate::league::{Measure, Period, Table};
use crate::referee::{Error, Refusal};

#[poise::command(slash_command)]
pub async fn leaderboard(
    context: Context<'_>,
    by: Option<Chosen<Measure>>,
    period: Option<Chosen<Period>>,
) -> Handled {
    let table = Table { by: by.unwrap_or_default().0, period: period.unwrap_or_default().0 };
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
    Request { app, caller, .. }: &Request,
    table: Table,
    page: u32,
) -> Result<Page, Error> {
    let (server, person) = (caller.server().ok_or(Refusal::ServersOnly)?, &caller.actor.person);
    let lines =
        app.store.table(server, table, pages::places(page), person.id, app.clock.now()).await?;
    let seasons = app.store.seasons(server, 1).await?;
    Ok(pages::leaderboard(caller.public_language(), (table, page), &lines, &seasons, person))
}
