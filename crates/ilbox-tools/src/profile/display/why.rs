//! The answer to `--why`.

use super::super::wrapping::{INDENT, Sheet};
use super::super::{Amount, RootPath, Why};
use super::objects;
use crate::text::{counted, grouped};

/// The steps that are shown at each end of a path that is too long to show whole.
const STEPS_AT_EACH_END: usize = 8;

pub(super) fn write_why(sheet: &mut Sheet, why: &Why) {
    let name = match &why.type_names[..] {
        [] => return sheet.wrapped("", &format!("The run used no type named {}.", why.asked)),
        [only] => sheet.spelt.type_name(only),
        _ => why.asked.clone(),
    };
    if why.moments_without_room > 0 {
        let moments = counted(why.moments_without_room, "moment", "moments");
        sheet.wrapped(
            "",
            &format!("The system had too little memory to look at {moments}, which the rest leaves out."),
        );
    }
    if why.alive.count == 0 {
        sheet.wrapped("", &format!("No {name} was alive after a collection or at the end."));
    } else {
        let moment = why.after_collection.map_or("at the end".into(), |n| format!("after collection {n}"));
        sheet.wrapped("", &format!("Why {name} is alive"));
        sheet.line(&format!("The most was alive {moment}: {}.", objects(why.alive)));
        sheet.line(&match why.retained {
            Some(all) => format!("With all that it alone held, it retained {}.", objects(all)),
            None => "The system had too little memory to find what it retained.".into(),
        });
    }
    if why.collections_skipped > 0 {
        let skipped = counted(why.collections_skipped, "young collection was", "young collections were");
        sheet.line(&format!("To save time, {skipped} not looked at."));
    }
    let mut rest = why.alive;
    for path in &why.paths {
        write_path(sheet, path);
        rest = Amount { count: rest.count - path.amount.count, bytes: rest.bytes - path.amount.bytes };
    }
    if rest.count > 0 {
        sheet.line(&format!("\nand {}, by other paths", objects(rest)));
    }
}

fn write_path(sheet: &mut Sheet, path: &RootPath) {
    sheet.line(&format!("\n{}", objects(path.amount)));
    let hidden = STEPS_AT_EACH_END..path.steps.len().saturating_sub(STEPS_AT_EACH_END);
    for (index, step) in path.steps.iter().enumerate() {
        if !hidden.contains(&index) {
            let times =
                if step.times > 1 { format!(" ({} times)", grouped(step.times.into())) } else { "".into() };
            let (holder, target) = (sheet.spelt.holder(&step.holder), sheet.spelt.type_name(&step.type_name));
            sheet.wrapped(INDENT, &format!("{holder} -> {target}{times}"));
        } else if index == hidden.start {
            let count = path.steps[hidden.clone()].iter().map(|step| u64::from(step.times)).sum();
            sheet.line(&format!("{INDENT}... {}", counted(count, "more reference", "more references")));
        }
    }
    if path.further > 0 {
        let further = counted(path.further.into(), "reference", "references");
        let fields = path
            .repeating_fields
            .iter()
            .map(|field| sheet.spelt.holder(field))
            .collect::<Vec<_>>()
            .join(", ");
        let through = if fields.is_empty() { fields } else { format!(", through {fields}") };
        sheet.wrapped(INDENT, &format!("the others lie up to {further} further{through}"));
    }
}
