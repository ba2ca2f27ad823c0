//! Draws what lies in the innermost frame: its variables, its stack blocks and their cells.

use ilbox_compile::Kind;
use ilbox_heap::{Address, PAYLOAD_OFFSET, Word};
use ilbox_vm::{BlockClass, BlockView, ValueView};

use super::drawing::{DEEPEST_FIELD, Drawing, Source};
use super::records::{Picture, Role, Subject};
use super::values::{MAX_VARIABLES, Reader, variable_name};
use super::words::{type_name, word};
use crate::text::bytes;

/// The pictures of one step.
#[derive(Default)]
struct Album {
    pictures: Vec<Picture>,
    /// The blocks and the cells among them, by the address of their `isa`.
    drawn: Vec<Address>,
}

impl Reader<'_, '_, '_> {
    /// The variables and the stack blocks that they hold if `of_variables`, and the top of the evaluation stack if it
    /// `is_new_block`.
    pub fn pictures(&mut self, of_variables: bool, is_new_block: bool) -> Vec<Picture> {
        let level = self.program.depth().wrapping_sub(1);
        let Some(frame) = self.program.frame(level, MAX_VARIABLES) else { return Vec::new() };
        // Drawing an object's name does not put it in the program's hands.
        let (sighted, mut album, mut held) = (self.sighted.len(), Album::default(), Vec::new());
        let block_in = |value: &ValueView| {
            matches!(value.kind, Kind::Block(_)).then(|| Word::from_bits(word(&value.bytes)))
        };
        if of_variables {
            let groups =
                [(&frame.arguments, Subject::Argument, "argument"), (&frame.locals, Subject::Local, "local")];
            for (views, subject, noun) in groups {
                for (index, view) in views.iter().enumerate() {
                    held.extend(self.add_variable(
                        &mut album,
                        view,
                        subject,
                        variable_name(view, noun, index),
                    ));
                }
            }
            held.extend(self.program.running_stack_block());
            held.extend(frame.stack.iter().rev().take(MAX_VARIABLES).filter_map(block_in));
        }
        let made = frame.stack.last().and_then(block_in).filter(|_| is_new_block);
        for word in held.into_iter().chain(made) {
            let Some(block) = self.program.block(word) else { continue };
            match block.class {
                BlockClass::Stack => self.add_stack_block(&mut album, &block),
                BlockClass::Global if Some(word) == made => self.add_global_block(&mut album, &block),
                _ => {}
            }
        }
        self.sighted.truncate(sighted);
        album.pictures
    }

    /// Gives the words in the variable that may lead to blocks.
    fn add_variable(
        &mut self,
        album: &mut Album,
        view: &ValueView,
        subject: Subject,
        name: String,
    ) -> Vec<Word> {
        let types = self.program.types();
        let Some((ty, layout)) = view.ty.and_then(|ty| Some((ty, types.value_layout(ty).ok()?))) else {
            return Vec::new();
        };
        let (title, size) = (format!("{} {name}", type_name(types, ty)), layout.size as usize);
        if types.cell_value(ty).is_some() {
            let (address, bytes) = (Some(view.address - PAYLOAD_OFFSET), view.bytes.clone());
            return self.add_in_frame(
                album,
                &BlockView { class: BlockClass::Stack, ty, address, bytes },
                subject,
                &title,
            );
        }
        let mut drawing = Drawing::of(Source::Copied(view.bytes.clone()));
        self.draw_value(&mut drawing, ty, 0, size, name, DEEPEST_FIELD + 1);
        self.fill_gaps(&mut drawing, size);
        album.pictures.push(in_frame(subject, &title, size, &mut drawing));
        drawing.blocks
    }

    /// Adds a literal with its descriptor, and the cells that it leads to in any frame.
    fn add_stack_block(&mut self, album: &mut Album, block: &BlockView) {
        if !self.program.types().is_block_literal(block.ty) || !album.lacks(block) {
            return;
        }
        let title = self.block_kind(block.class, block.ty);
        let captured = self.add_in_frame(album, block, Subject::Block, &title);
        album.pictures.extend(self.descriptor(block.ty));
        for word in captured {
            if let Some(cell) = self.program.block(word)
                && cell.class == BlockClass::Stack
                && self.program.types().cell_value(cell.ty).is_some()
                && album.lacks(&cell)
                && let Some((name, _)) =
                    cell.address.and_then(|isa| self.variable_containing(isa + PAYLOAD_OFFSET))
            {
                let title = format!("{} {name}", type_name(self.program.types(), cell.ty));
                self.add_in_frame(album, &cell, Subject::Local, &title);
            }
        }
    }

    /// Adds a literal or a cell from its `isa` on, and gives the words in it that may lead to others.
    fn add_in_frame(
        &mut self,
        album: &mut Album,
        view: &BlockView,
        subject: Subject,
        title: &str,
    ) -> Vec<Word> {
        let size = PAYLOAD_OFFSET + view.bytes.len();
        let mut drawing = Drawing::of(Source::Copied([&[0; PAYLOAD_OFFSET], &*view.bytes].concat()));
        drawing.address(0, "isa", self.isa(view.ty, view.class).unwrap_or_default());
        self.draw_members(&mut drawing, view.ty, PAYLOAD_OFFSET, "", DEEPEST_FIELD);
        self.explain_block(view.ty, &mut drawing);
        if self.program.types().cell_value(view.ty).is_some() && !self.holds_its_value(&view.bytes) {
            for cell in drawing.cells.iter_mut().filter(|cell| cell.role == Role::Data) {
                (cell.role, cell.value.text) = (Role::Padding, "unused since the move".into());
            }
        }
        self.fill_gaps(&mut drawing, size);
        album.drawn.extend(view.address);
        album.pictures.push(in_frame(subject, title, size, &mut drawing));
        drawing.blocks
    }

    fn add_global_block(&mut self, album: &mut Album, block: &BlockView) {
        let view = block.address.and_then(|address| self.program.object_containing(address));
        let Some(view) = view.filter(|_| album.lacks(block)) else { return };
        let object = self.object(view, &[]);
        let title = format!("{} {}: {} in static data", object.name, object.kind, bytes(object.size as u64));
        album.drawn.push(view.address);
        album.pictures.push(Picture { subject: Subject::Block, title, cells: object.cells });
        album.pictures.extend(object.descriptor);
    }
}

impl Album {
    /// Whether it is still there to be drawn, and has not been.
    fn lacks(&self, view: &BlockView) -> bool {
        view.address.is_some_and(|address| !self.drawn.contains(&address))
    }
}

fn in_frame(subject: Subject, title: &str, size: usize, drawing: &mut Drawing) -> Picture {
    let title = format!("{title}: {} on the stack", bytes(size as u64));
    Picture { subject, title, cells: std::mem::take(&mut drawing.cells) }
}
