//! Skill and luck, in words that a casual player understands.

use super::markup::small;
use super::names::bare_name;
use super::page::Page;
use super::scene::NAME_IN_TITLE;
use super::shots::shot_text;
use super::{Scene, components, escaping, seas};
use crate::ai::{Costliest, Finest, Grade, Review};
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
    let [host, guest] = scene.names();
    let mut lines =
        vec![format!("{} · {}", say!(language, "review-title", host, guest), game.id.name())];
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
        let label = say!(language, "button-costliest", name = bare_name(language, game, other));
        components::game_button(game.id, GameAction::Review(Some(other)), label)
    });
    with_heat_map(page, scene, side, shot).rows(components::rows(switch))
}

fn verdicts(language: Language, review: &Review) -> Vec<String> {
    let Some(Finest { shot, chance }) = review.finest else {
        return vec![say!(language, "review-no-shots")];
    };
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
    let [skill, fortune] = [skill, fortune].map(|verdict| say!(language, verdict));
    vec![
        say!(language, "review-skill", percent = (100.0 * review.skill).round(), verdict = skill),
        say!(language, "review-luck", luck, hits = review.hits, expected, verdict = fortune),
        say!(
            language,
            "review-finest",
            shot = shot_text(language, shot),
            chance = render::percent(chance)
        ),
        match review.costliest {
            Some(Costliest { cell, best, chance, best_chance, .. }) => {
                let [chance, best_chance] = [chance, best_chance].map(render::percent);
                say!(language, "review-costliest", cell, chance, best, best_chance)
            }
            None => say!(language, "review-flawless"),
        },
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

fn with_heat_map(page: Page, scene: &Scene, shooter: Side, shot: &Costliest) -> Page {
    let (name, &Costliest { cell, best, .. }) = (scene.drawable_name(shooter), shot);
    let title =
        say!(scene.language, "review-heat-title", name = escaping::cut(&name, NAME_IN_TITLE), cell);
    let (then, look) = (scene.game.view.before(shot.turn), seas::look(scene.style));
    let png = render::heat_map(then.target(shooter), &title, &shot.chances, cell, best, look);
    page.picture("review.png", png, say!(scene.language, "review-heat-alt", name, cell, best))
}
