//! A step as lines of text.

use std::io::{self, Write};

use super::records::{
    Cell, Collected, Event, FrameRecord, Object, Picture, Role, Step, Subject, Tally, Variable,
};
use super::wording::{Group, Wording};
use crate::text::{WIDTH, bytes, counted, grouped, printable};

const LABEL_WIDTH: usize = 16;
/// Eight bytes in hexadecimal.
const BYTES_WIDTH: usize = 23;
/// That column grows to fit the name of an address, if it is no longer than this.
const WIDEST_ADDRESS: usize = 40;
/// A longer list ends with a count of the rest.
const LONGEST_LIST: usize = 8;

/// The objects that exist where a trace begins part of the way through a run.
pub(super) fn opening(out: &mut dyn Write, wording: Wording, sizes: [u64; 4]) -> io::Result<()> {
    if sizes == [0; 4] {
        return Ok(());
    }
    let spaces = wording.space_names().into_iter().zip(sizes).filter(|(_, size)| *size > 0);
    let spaces: Vec<_> = spaces.map(|(space, size)| format!("{} in {space}", bytes(size))).collect();
    writeln!(out, "{:>5}  so far", "")?;
    list(out, "heap", &spaces)
}

/// Several steps in a row share the line that they were compiled from, so only one `quotes_source`.
pub(super) fn step(
    out: &mut dyn Write,
    wording: Wording,
    step: &Step,
    quotes_source: bool,
) -> io::Result<()> {
    let Some(instruction) = &step.instruction else { return Ok(()) };
    let mut at = match &instruction.line_name {
        Some(line) => format!("{}, {line}", instruction.method),
        None => instruction.method.clone(),
    };
    at.extend(step.thread.iter().map(|thread| format!(", on {thread}")));
    if let Some(source) = instruction.compiled_from.as_ref().filter(|_| quotes_source) {
        writeln!(out, "{:>5}  // {}", "", printable(source))?;
    }
    let (text, at) = (printable(&instruction.text), printable(&at));
    writeln!(out, "{:>5}  {text:<54}  {at}", step.number)?;
    if step.switches_thread() {
        let next = step.next_thread.as_ref().map_or("the main thread".into(), |thread| thread.to_string());
        row(out, "switch", &format!("to {next}"))?;
    }
    if let Some(frame) = step.frames.first().filter(|frame| !frame.is_hidden) {
        if frame.instruction.method != instruction.method {
            row(out, "now in", &frame.instruction.method)?;
        }
        variables(out, frame)?;
    }
    step.pictures.iter().try_for_each(|drawn| picture(out, drawn))?;
    step.events.iter().try_for_each(|happened| event(out, wording, happened))
}

pub(super) fn note(out: &mut dyn Write, note: &str) -> io::Result<()> {
    row(out, "note", note)
}

fn row(out: &mut dyn Write, label: &str, text: &str) -> io::Result<()> {
    writeln!(out, "{:7}{label:<9}{}", "", printable(text.trim_end()))
}

/// Items with commas between them, on as many lines as they need.
fn list(out: &mut dyn Write, mut label: &str, items: &[String]) -> io::Result<()> {
    let mut line = String::new();
    for (index, item) in items.iter().enumerate() {
        if !line.is_empty() && LABEL_WIDTH + line.chars().count() + item.chars().count() >= WIDTH {
            row(out, std::mem::take(&mut label), &std::mem::take(&mut line))?;
        }
        line.push_str(item);
        line.push_str(if index + 1 < items.len() { ", " } else { "" });
    }
    if line.is_empty() { Ok(()) } else { row(out, label, &line) }
}

fn variables(out: &mut dyn Write, frame: &FrameRecord) -> io::Result<()> {
    let some = |count: usize| (count > 0).then(|| grouped(count as u64));
    let below = some(frame.left_out.stack).map(|count| format!("({count} more)"));
    let stack: Vec<_> =
        below.into_iter().chain(frame.stack.iter().map(|held| held.value.text.clone())).collect();
    if stack.is_empty() { row(out, "stack", "(empty)") } else { list(out, "stack", &stack) }?;
    let assigned = |variables: &[Variable], left_out| -> Vec<String> {
        let shown = variables.iter().map(|variable| format!("{} = {}", variable.name, variable.value.text));
        shown.chain(some(left_out).map(|count| format!("and {count} more"))).collect()
    };
    list(out, "args", &assigned(&frame.arguments, frame.left_out.arguments))?;
    list(out, "locals", &assigned(&frame.locals, frame.left_out.locals))
}

fn picture(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    let label = match picture.subject {
        Subject::Argument => "arg",
        Subject::Local => "local",
        Subject::Block => "block",
    };
    row(out, label, &picture.title)?;
    cells(out, &picture.cells)
}

fn event(out: &mut dyn Write, wording: Wording, event: &Event) -> io::Result<()> {
    match event {
        Event::Born(object) => born(out, wording, object),
        Event::MoreBorn(rest) => row(out, "new", &format!("and {}", more(*rest))),
        Event::Met(_) | Event::Forgotten(_) | Event::Kept(_) => Ok(()),
        Event::Changed { object, cells: changed, is_card_marked } => {
            let card = if *is_card_marked { ": its card is marked" } else { "" };
            row(out, "changed", &format!("{} {} {}{card}", object.name, object.kind, wording.place(object)))?;
            cells(out, changed)
        }
        Event::Held { variable, name, kind } => row(out, "heap", &format!("{variable} -> {name} {kind}")),
        Event::Collected(collected) => collection(out, wording, collected),
        Event::NotCollected => row(out, "gc", Wording::NOT_COLLECTED),
        Event::Output { text, left_out, .. } => {
            let rest = if *left_out > 0 { "..." } else { "" };
            format!("{text}{rest}").lines().try_for_each(|line| row(out, "prints", line))
        }
    }
}

fn more(rest: Tally) -> String {
    format!("{}, {}", counted(rest.objects, "more object", "more objects"), bytes(rest.bytes))
}

fn born(out: &mut dyn Write, wording: Wording, object: &Object) -> io::Result<()> {
    let size = bytes(object.size as u64);
    row(out, "new", &format!("{} {}: {size} {}", object.name, object.kind, wording.place(object)))?;
    cells(out, &object.cells)?;
    object.descriptor.iter().try_for_each(|descriptor| picture(out, descriptor))
}

fn cells(out: &mut dyn Write, cells: &[Cell]) -> io::Result<()> {
    let columns: Vec<_> = cells.iter().map(contents_and_meaning).collect();
    let widths = columns.iter().map(|(contents, _)| contents.chars().count());
    let width = widths.filter(|&width| width <= WIDEST_ADDRESS).fold(BYTES_WIDTH, usize::max);
    cells.iter().zip(columns).try_for_each(|(cell, (contents, meaning))| {
        let offset = if cell.offset == 0 { "0".into() } else { format!("{:+}", cell.offset) };
        row(out, "", &format!("{offset:>4} | {contents:<width$} | {meaning}"))
    })
}

fn contents_and_meaning(cell: &Cell) -> (String, String) {
    let (label, value) = (&cell.label, &cell.value.text);
    match (&cell.bytes, cell.role) {
        (None, Role::Omitted) => ("...".into(), label.clone()),
        (None, _) => (format!("-> {value}"), label.clone()),
        (Some(bytes), _) if value.is_empty() => (bytes.clone(), label.clone()),
        (Some(bytes), Role::Data) => (bytes.clone(), format!("{label} = {value}")),
        (Some(bytes), _) => (bytes.clone(), format!("{label}: {value}")),
    }
}

fn collection(out: &mut dyn Write, wording: Wording, collected: &Collected) -> io::Result<()> {
    let totals = &collected.totals;
    row(out, "gc", &format!("collection {} {} ({})", totals.number, wording.scope(totals), totals.reason))?;

    let shown = collected.roots.listed.iter().take(LONGEST_LIST);
    let mut roots: Vec<_> = shown.map(|root| format!("{} -> {}", root.label, root.target)).collect();
    if collected.roots.count > LONGEST_LIST {
        roots.push("and more".into());
    }
    if roots.is_empty() { row(out, "  roots", "(none)") } else { list(out, "  roots", &roots) }?;

    for card in collected.cards.iter().take(LONGEST_LIST) {
        let shown = card.references.iter().take(LONGEST_LIST);
        let mut found: Vec<_> =
            shown.map(|(holder, link)| format!("{holder}{} -> {}", link.label, link.target)).collect();
        match card.references.len() {
            0 => found.push("nothing young".into()),
            count if count > LONGEST_LIST => found.push(format!("and {} more", count - LONGEST_LIST)),
            _ => {}
        }
        found[0].insert_str(0, &format!("in {}: ", wording.space(card.space)));
        list(out, "  card", &found)?;
    }
    let unlisted = totals.cards_scanned.saturating_sub(collected.cards.len().min(LONGEST_LIST) as u64);
    if unlisted > 0 {
        row(out, "  card", &format!("and {} more", grouped(unlisted)))?;
    }

    let named = collected.queued.iter().take(LONGEST_LIST);
    let mut queued: Vec<_> =
        named.map(|name| format!("{name} is found dead, and kept for its finalizer")).collect();
    let unnamed = collected.queued_count - queued.len();
    queued.extend((unnamed > 0).then(|| format!("and {} more", grouped(unnamed as u64))));
    queued.iter().try_for_each(|text| row(out, "  queue", text))?;

    wording.fates(collected).iter().try_for_each(|group| fates(out, group))?;
    wording
        .aftermath(collected)
        .iter()
        .try_for_each(|(label, text)| row(out, &format!("  {label}"), text))?;
    let sizes = wording.size_labels().into_iter().zip(totals.before).zip(totals.after);
    let sizes: Vec<_> = sizes
        .filter(|&((_, before), after)| before + after > 0)
        .map(|((space, before), after)| format!("{space}: {} -> {}", grouped(before), grouped(after)))
        .collect();
    list(out, "  bytes", &sizes)
}

fn fates(out: &mut dyn Write, group: &Group<'_>) -> io::Result<()> {
    let (label, fates, mut rest) = (&format!("  {}", group.label), &group.fates, group.total);
    for (fate, outcome) in fates.iter().take(LONGEST_LIST) {
        row(out, label, &format!("{} {} {outcome}", fate.name, fate.kind))?;
        rest = rest.without(Tally { objects: 1, bytes: fate.size as u64 });
    }
    match (rest.objects, fates.is_empty()) {
        (0, _) => Ok(()),
        (count, true) => {
            row(out, label, &format!("{}, {}", counted(count, "object", "objects"), bytes(rest.bytes)))
        }
        (_, false) => row(out, label, &format!("and {}", more(rest))),
    }
}
