//! The pages of the mode menu.

mod drills;
mod glossary;
mod progress;

use oraksil_engine::{Completion, Page, PageEntry, Pick, Seed, Text, text};

use super::content::lessons::{LESSONS, Step};
use super::content::puzzles::{HARDEST_GRADE, Puzzle};
use super::modes::{Heading, LESSON, OPENER, PERFECT_CLEAR, PRACTICE, PUZZLE};
use super::outline::Outline;
use super::profile::{Profile, Solved, pick_lesson, pick_puzzle};
use super::task::{Guidance, Task};
use crate::board::stack::Stack;
use crate::view::study::BoardPicture;

pub(super) fn all() -> Vec<Page<Profile>> {
    let page = |it: Heading, entries| Page::new(it.name, it.title, it.blurb, entries);
    vec![
        page(LESSON, lessons),
        page(PUZZLE, puzzles).group(PRACTICE),
        page(OPENER, drills::openers).group(PRACTICE),
        page(PERFECT_CLEAR, drills::setups).group(PRACTICE),
        page(glossary::HEADING, glossary::entries).group(PRACTICE),
        page(progress::HEADING, progress::entries),
    ]
}

fn completion(is_done: bool) -> Completion {
    if is_done { Completion::Done } else { Completion::Open }
}

fn with_diagram(entry: PageEntry, stack: Stack, outline: &Outline) -> PageEntry {
    let picture = BoardPicture::new(stack, &outline.0);
    entry.illustration(picture.size(), move |canvas| picture.draw(canvas))
}

fn lessons(profile: &Profile, _: Seed) -> Vec<PageEntry> {
    let entries = (1..).zip(&LESSONS).map(|(number, lesson)| {
        let title = Text::join(" ", [&format!("{number:2}.").into(), &lesson.title]);
        let mut tasks = lesson.steps.iter().map(Step::task);
        let entry = PageEntry::new(title)
            .completion(completion(profile.lessons.contains(lesson.name)))
            .sentence(lesson.summary.clone())
            .pick(pick_lesson(lesson));
        match tasks.find(|task| task.guidance != Guidance::Hidden) {
            Some(task) => with_diagram(entry, task.stack, &task.outline),
            None => entry,
        }
    });
    entries.collect()
}

/// The daily comes last, so that the page opens on the first puzzle that is not solved.
fn puzzles(profile: &Profile, today: Seed) -> Vec<PageEntry> {
    let in_packs = Puzzle::all().map(|it| puzzle(it, profile).pick(pick_puzzle(it)));
    let daily = puzzle(Puzzle::of_day(today), profile)
        .completion(completion(profile.dailies.contains(&today.0)))
        .figure(Text::new("Days solved", "해결한 날"), profile.dailies.len().to_string())
        .pick(Pick::new(PUZZLE.name).daily());
    in_packs.chain([daily]).collect()
}

fn puzzle(puzzle: Puzzle, profile: &Profile) -> PageEntry {
    let (Task { stack, queue, aim, .. }, grade) = (puzzle.task(), puzzle.grade());
    let letters: Vec<_> = queue.iter().map(|kind| kind.letter().to_string()).collect();
    // An O alone would read as a zero.
    let pieces = match letters.as_slice() {
        [only] if only == "O" => Text::new("one O piece", "네모 블록 하나"),
        [only] => text!("one {only} piece", "{only} 블록 하나"),
        all => all.join(" ").into(),
    };
    let entry = PageEntry::new(puzzle.title())
        .section(puzzle.pack.title.clone())
        .completion(completion(profile.has_solved(puzzle)))
        .note("*".repeat(grade))
        .sentence(aim.title())
        .figure(Text::new("Queue", "블록 순서"), pieces)
        .figure(
            Text::new("Difficulty", "난이도"),
            text!("{grade} of {HARDEST_GRADE}", "{grade}/{HARDEST_GRADE}"),
        );
    let entry = match profile.puzzles.get(&puzzle.name()) {
        Some(Solved::WithHint) => {
            entry.figure(Text::new("Solved", "해결"), Text::new("With a hint", "힌트 사용"))
        }
        Some(Solved::Alone) => {
            entry.figure(Text::new("Solved", "해결"), Text::new("With no hint", "힌트 없이"))
        }
        None => entry,
    };
    with_diagram(entry, stack, &Outline::default())
}
