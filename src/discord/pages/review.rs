//! Skill and luck, in words that a casual player understands.

use serenity::all::CreateAttachment;

use super::markup::small;
use super::names::bare_name;
use super::page::Page;
use super::{Scene, components, seas};
use crate::ai::{Costliest, Grade, Review};
use crate::discord::control::GameAction;
use crate::game::{BySide, Side};
use crate::model::Style;
use crate::phrases::{Language, say};
use crate::render;

/// A longer game's strip has a square for every few shots, coloured as the worst of them.
const MOST_SQUARES: usize = 100;

/// The heat map shows `shooter`'s costliest shot, or else the other player's.
pub fn review(scene: &Scene, reviews: &BySide<Review>, shooter: Side) -> Page {
    let Scene { game, language, .. } = *scene;
    let mut lines = vec![say!(
        language,
        "review-title",
        host = scene.name(Side::Host),
        guest = scene.name(Side::Guest)
    )];
    for side in Side::BOTH {
        lines.push(format!("### {}", scene.name(side)));
        lines.extend(verdicts(language, &reviews[side]));
    }
    lines.push(small(say!(language, "review-legend")));
    let page = Page::lines(lines);

    let mut mistakes = [shooter, shooter.other()]
        .into_iter()
        .filter_map(|side| Some((side, reviews[side].costliest.as_ref()?)));
    let Some((side, shot)) = mistakes.next().filter(|_| scene.style != Style::Text) else {
        return page;
    };
    let switch = mistakes.map(|(other, _)| {
        components::game_button(
            game.id,
            GameAction::Review(Some(other)),
            say!(language, "button-costliest", name = bare_name(language, game, other)),
        )
    });
    page.file(heat_map(scene, side, shot)).rows(components::rows(switch))
}

fn verdicts(language: Language, review: &Review) -> Vec<String> {
    if review.grades.is_empty() {
        return vec![say!(language, "review-no-shots")];
    }
    let skill = match review.skill {
        0.93.. => "skill-superb",
        0.78.. => "skill-good",
        0.6.. => "skill-fair",
        _ => "skill-poor",
    };
    let luck = f64::from(review.hits) - review.expected_hits;
    let fortune = match luck / review.luck_spread.max(0.5) {
        1.5.. => "luck-great",
        0.5.. => "luck-good",
        -0.5.. => "luck-even",
        -1.5.. => "luck-bad",
        _ => "luck-awful",
    };
    let (luck, expected) = (format!("{luck:+.1}"), format!("{:.1}", review.expected_hits));
    vec![
        say!(
            language,
            "review-skill",
            percent = percent(review.skill),
            verdict = say!(language, skill)
        ),
        say!(
            language,
            "review-luck",
            luck = luck,
            hits = review.hits,
            expected = expected,
            verdict = say!(language, fortune)
        ),
        review.costliest.as_ref().map_or_else(
            || say!(language, "review-flawless"),
            |shot| {
                let (cell, best) = (shot.cell.to_string(), shot.best.to_string());
                say!(
                    language,
                    "review-costliest",
                    cell = cell,
                    chance = percent(shot.chance),
                    best = best,
                    best_chance = percent(shot.best_chance)
                )
            },
        ),
        small(strip(&review.grades)),
    ]
}

fn strip(grades: &[Grade]) -> String {
    let square = |grade: &Grade| match grade {
        Grade::Best => (0, '🟩'),
        Grade::Good => (1, '🟦'),
        Grade::Weak => (2, '🟨'),
        Grade::Blunder => (3, '🟥'),
    };
    let groups = grades.chunks(grades.len().div_ceil(MOST_SQUARES));
    groups.filter_map(|group| group.iter().map(square).max()).map(|(_, square)| square).collect()
}

fn heat_map(scene: &Scene, shooter: Side, shot: &Costliest) -> CreateAttachment {
    let (name, cell) = (scene.drawable_name(shooter), shot.cell.to_string());
    let title =
        say!(scene.language, "review-heat-title", name = name.as_str(), cell = cell.as_str());
    let then = scene.game.view.before(shot.turn);
    let png = render::heat_map(
        then.target(shooter),
        &title,
        &shot.chances,
        shot.cell,
        shot.best,
        seas::look(scene.style),
    );
    let alt_text = say!(
        scene.language,
        "review-heat-alt",
        name = name,
        cell = cell,
        best = shot.best.to_string()
    );
    CreateAttachment::bytes(png, "review.png").description(alt_text)
}

fn percent(share: f64) -> f64 {
    (100.0 * share).round()
}
