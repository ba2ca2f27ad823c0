//! The Blocks extension. Literals and cells are always in the frame, and a program that has them keeps its records.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I8, I32, I64};
use cranelift_codegen::ir::{InstBuilder, Value};
use ilbox_compile::{AtOffset, BlockOp, BlockSiteId, CalleeId, Note, Slot};
use ilbox_heap::{PAYLOAD_OFFSET, Word};
use ilbox_types::TypeId;

use super::calls::First;
use super::facts::Origin;
use super::places::Place;
use super::slots::{Held, offset_of};
use super::{Ended, Step, Translator};
use crate::{Helper, Question, Reason, Records, StackBlock};

impl Translator<'_, '_> {
    pub(super) fn block_op(&mut self, op: BlockOp) -> Step {
        let is_known = match op {
            BlockOp::Global { dst, literal } => self.global_block(dst, literal),
            BlockOp::New { dst, site } => self.stack_block(dst, site),
            BlockOp::InitializeCell { cell, ty } => self.initialize_cell(cell, ty),
            BlockOp::Call { dst, args } => return Err(self.call_block(dst, args)),
            BlockOp::Copy { block } => return Err(self.copy_to_heap(block)),
            BlockOp::Class(_) => return Err(self.exit(Reason::Slow)),
        };
        is_known.ok_or_else(|| self.exit(Reason::WrongGuess))
    }

    fn global_block(&mut self, dst: Slot, literal: TypeId) -> Option<()> {
        let (address, invoke) =
            (self.job.runtime.global_block(literal)?, self.job.runtime.block_body(literal)?);
        self.global_blocks.insert(address as i64, invoke);
        self.set(dst, Held::Constant(address as i64));
        Some(())
    }

    fn write_words(&mut self, first: usize, words: impl IntoIterator<Item = u64>) {
        (first..).zip(words).for_each(|(slot, word)| self.set_at(slot, Held::Constant(word as i64)));
    }

    fn stack_block(&mut self, dst: Slot, site: BlockSiteId) -> Option<()> {
        let (block, records) =
            (self.job.runtime.stack_block(site)?, self.job.layout.records.zip(self.records)?);
        let header = self.slot(block.header);
        // Running a `newblock` again gives the same ticket.
        let ticket = match self.get_at(header) {
            Held::Constant(0) => self.complete_literal(header, &block, records),
            old => {
                let (old, done) = (self.value(old, I64), self.e.block());
                self.e.jump_if(old, done, &[old]);
                let new = self.complete_literal(header, &block, records);
                self.e.join(done, &[new]);
                self.state.facts.forget_loads();
                self.e.parameter(done, I64)
            }
        };
        let origin = Origin::Ticket {
            level: self.level().serial,
            literal: offset_of(header + 1),
            invoke: block.invoke,
        };
        self.origins.insert(ticket, origin);
        self.set_value(dst, ticket);
        Some(())
    }

    fn complete_literal(
        &mut self,
        header: usize,
        block: &StackBlock,
        (records, end): (Records, Value),
    ) -> Value {
        let (counter, one) = (self.e.word(self.job.layout.block_serial), self.e.word(1));
        let count = self.e.increase(counter, 0, one);
        let serial = self.e.ins().band_imm_u(count, (1 << StackBlock::SERIAL_BITS) - 1);
        let base = self.e.load_at(I64, records.base);
        let bytes = self.e.ins().isub(end, base);
        let depth = self.e.ins().udiv_imm_u(bytes, i64::from(Records::BYTES));
        let level = self.e.add(depth, self.levels.len() as i64 - 2);
        let placed = self.e.ins().ishl_imm_u(level, i64::from(StackBlock::LEVEL_SHIFT));
        let varying = self.e.ins().bor(placed, serial);
        let ticket = self.e.ins().bor_imm_s(varying, block.ticket as i64);
        self.set_at(header, Held::Value(ticket));
        self.write_words(header + 1, block.words);
        ticket
    }

    fn initialize_cell(&mut self, cell: Slot, ty: TypeId) -> Option<()> {
        let ((table, rest), forwarding) = (self.job.runtime.cell_words(ty)?, self.slot(cell));
        let isa = self.address_of(Place::Frame(offset_of(forwarding - 1)));
        let tagged = self.e.ins().bor_imm_s(isa, Word::FOREIGN as i64);
        self.write_words(forwarding - 1, [table]);
        self.set_at(forwarding, Held::Value(tagged));
        self.write_words(forwarding + 1, rest);
        Some(())
    }

    fn call_block(&mut self, dst: Slot, args: Slot) -> Ended {
        let held = self.get(args);
        let block = self.value(held, I64);
        let known = match (held, self.origins.get(&block)) {
            (Held::Constant(address), _) => {
                self.global_blocks.get(&address).map(|&invoke| (block, 0, invoke))
            }
            (_, Some(&Origin::Ticket { level, literal, invoke })) => self
                .levels
                .iter()
                .any(|it| it.serial == level)
                .then_some((self.frame, literal as i32, invoke)),
            _ => None,
        };
        if let Some((base, isa, invoke)) = known {
            let fields = self.pointer_to(Place::Memory(base, isa + PAYLOAD_OFFSET as i32));
            return self.call_known(dst, args, invoke, First::Replaced(fields));
        }
        self.try_samples(false, |this, key| {
            let (is_it, isa, invoke) = match key.checked_sub(Note::STACK_BLOCK) {
                Some(site) => this.test_for_stack_block(block, BlockSiteId(site))?,
                None => this.test_for_literal(block, key)?,
            };
            Some((is_it, move |this: &mut Self| {
                let fields = this.pointer_to(isa.after(PAYLOAD_OFFSET as u32));
                this.call_known(dst, args, invoke, First::Replaced(fields))
            }))
        });
        let (is_object, done) = (self.e.test(block, IntCC::SignedGreaterThan, 0), self.e.block());
        self.e.jump_if(is_object, done, &[block]);
        self.write_records(false);
        let frame = self.running_frame();
        let found = self.call_helper(Helper::FindBlock, &[block, frame]);
        self.exit_unless(found, Reason::Slow);
        self.e.join(done, &[found]);

        let isa = self.e.parameter(done, I64);
        let literal = self.table_field(isa, self.job.layout.table.ty);
        let (code, fields) = (self.look_up(Question::Body, literal), self.e.add(isa, PAYLOAD_OFFSET as i64));
        self.call_code(dst, args, code, First::Replaced(Held::Value(fields)))
    }

    /// Whether a block is an object of the type with this index. Also gives where its `isa` is then, and its body.
    fn test_for_literal(&mut self, block: Value, index: u32) -> Option<(Value, Place, CalleeId)> {
        let class = self.job.runtime.class(index)?;
        let invoke = self.job.runtime.block_body(class.ty)?;
        let (is_object, done) = (self.e.test(block, IntCC::SignedGreaterThan, 0), self.e.block());
        let is_none = self.e.negate(is_object);
        self.e.jump_if(is_none, done, &[is_object]);
        let is_it = self.has_class(block, class);
        self.e.join(done, &[is_it]);
        Some((self.e.parameter(done, I8), Place::Memory(block, 0), invoke))
    }

    /// The same for a ticket of one `newblock`, whose frame is live and is no inlined one. As in the VM, the ticket is
    /// believed only if that frame is one of the right method's, and has the same in its literal.
    fn test_for_stack_block(&mut self, block: Value, site: BlockSiteId) -> Option<(Value, Place, CalleeId)> {
        let StackBlock { maker, header, invoke, .. } = self.job.runtime.stack_block(site)?;
        let (maker, records, end) = (maker?, self.job.layout.records?, self.records?);
        let tagged = self.e.ins().ushr_imm_u(block, i64::from(StackBlock::LEVEL_SHIFT));
        let level = self.e.ins().bxor_imm_u(tagged, (Word::FOREIGN >> StackBlock::LEVEL_SHIFT) as i64);
        let (offset, base) =
            (self.e.ins().imul_imm_u(level, i64::from(Records::BYTES)), self.e.load_at(I64, records.base));
        let (named, own) = (self.e.ins().iadd(base, offset), self.e.add(end, -i64::from(Records::BYTES)));
        // Any other word names some live frame too, so the loads are safe, and it then fails the last test.
        let is_below = self.e.ins().icmp(IntCC::UnsignedLessThan, named, own);
        let record = self.e.ins().select(is_below, named, own);
        let (callee, below_next) =
            (self.e.load(I32, record, 16), self.e.load(I64, record, Records::BYTES + 8));
        let frame = self.e.ins().select(is_below, below_next, self.frame);
        let ticket = self.e.load(I64, frame, header.byte_offset() as i32);
        let (is_makers, is_ticket) =
            (self.e.test(callee, IntCC::Equal, maker.0.into()), self.e.test(block, IntCC::SignedLessThan, 0));
        let (may_be, is_same) =
            (self.e.ins().band(is_makers, is_ticket), self.e.ins().icmp(IntCC::Equal, ticket, block));
        Some((
            self.e.ins().band(may_be, is_same),
            Place::Memory(frame, (header.byte_offset() + Slot::BYTES) as i32),
            invoke,
        ))
    }

    fn copy_to_heap(&mut self, slot: Slot) -> Ended {
        let block = self.operand(slot, I64);
        let is_ticket = self.e.test(block, IntCC::SignedLessThan, 0);
        let otherwise = self.fork(is_ticket, false);
        self.run_in_place();
        self.proceed();
        self.resume(otherwise);
        self.proceed()
    }

    pub(super) fn forward(&mut self, op: AtOffset) -> Step {
        let mut link = self.follow(op.base, op.offset, 8)?;
        for offset in [PAYLOAD_OFFSET as i32, 0] {
            let held = self.read(link, 8);
            let word = self.value(held, I64);
            link = Place::Memory(self.e.ins().band_imm_s(word, !Word::FOREIGN as i64), offset);
        }
        let cell = self.address_of(link);
        self.state.facts.add(super::facts::Fact::Followable(cell));
        self.set_value(op.value, cell);
        Ok(())
    }
}
