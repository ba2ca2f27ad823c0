//! Short ways to write Cranelift's instructions.

use cranelift_codegen::cursor::{Cursor, FuncCursor};
use cranelift_codegen::ir::condcodes::{CondCode, IntCC};
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{
    AbiParam, Block, BlockArg, Function, InstBuilder, InstructionData, MemFlagsData, Opcode, SigRef,
    Signature, Type, Value,
};
use cranelift_codegen::isa::CallConv;

/// Each address has been checked before it is followed. A packed struct's fields may be misaligned.
const CHECKED: MemFlagsData = MemFlagsData::new().with_notrap();

/// How units call each other.
pub const UNIT_CALLS: CallConv = CallConv::Tail;

/// Takes and gives only words.
pub fn signature(convention: CallConv, parameters: usize, results: usize) -> Signature {
    let words = |count| vec![AbiParam::new(I64); count];
    Signature { params: words(parameters), returns: words(results), call_conv: convention }
}

pub struct Emitter<'f> {
    pub cursor: FuncCursor<'f>,
}

impl<'f> Emitter<'f> {
    /// Starts a function, and gives its parameters.
    pub fn begin(function: &'f mut Function, signature: Signature) -> (Self, Vec<Value>) {
        function.clear();
        let entry = function.dfg.make_block();
        function.layout.append_block(entry);
        let parameters =
            signature.params.iter().map(|_| function.dfg.append_block_param(entry, I64)).collect();
        function.signature = signature;
        (Self { cursor: FuncCursor::new(function).at_bottom(entry) }, parameters)
    }

    pub fn ins(&mut self) -> impl InstBuilder<'_> {
        self.cursor.ins()
    }

    pub fn current(&self) -> Block {
        self.cursor.current_block().expect("the cursor is always in a block")
    }

    pub fn go_to(&mut self, block: Block) {
        self.cursor.goto_bottom(block);
    }

    /// It is cold if the current one is.
    pub fn block(&mut self) -> Block {
        let is_cold = self.is_cold(self.current());
        self.block_that(is_cold)
    }

    /// A cold block is put out of line.
    pub fn block_that(&mut self, is_cold: bool) -> Block {
        let block = self.cursor.func.dfg.make_block();
        self.cursor.func.layout.append_block(block);
        if is_cold {
            self.cursor.func.layout.set_cold(block);
        }
        block
    }

    pub fn is_cold(&self, block: Block) -> bool {
        self.cursor.func.layout.is_cold(block)
    }

    /// Goes on in a block that is cold or not.
    pub fn turn_cold(&mut self, is_cold: bool) {
        let current = self.current();
        let layout = &mut self.cursor.func.layout;
        if is_cold && layout.first_inst(current).is_none() {
            layout.set_cold(current);
        } else if is_cold != layout.is_cold(current) {
            let next = self.block_that(is_cold);
            self.jump(next, &[]);
            self.go_to(next);
        }
    }

    pub fn parameter(&mut self, block: Block, ty: Type) -> Value {
        self.cursor.func.dfg.append_block_param(block, ty)
    }

    pub fn jump(&mut self, to: Block, arguments: &[Value]) {
        let arguments: Vec<BlockArg> = arguments.iter().map(|&it| it.into()).collect();
        self.ins().jump(to, &arguments);
    }

    pub fn branch(&mut self, condition: Value, then: Block, otherwise: Block) {
        self.ins().brif(condition, then, &[], otherwise, &[]);
    }

    /// Goes on in a new block if the condition holds.
    pub fn jump_unless(&mut self, condition: Value, to: Block) {
        let next = self.block();
        self.branch(condition, next, to);
        self.go_to(next);
    }

    /// Goes on in a new block if it does not.
    pub fn jump_if(&mut self, condition: Value, to: Block, arguments: &[Value]) {
        let (next, arguments) =
            (self.block(), arguments.iter().map(|&it| it.into()).collect::<Vec<BlockArg>>());
        self.ins().brif(condition, to, &arguments, next, &[]);
        self.go_to(next);
    }

    /// Ends the current block by falling into another, and goes on there.
    pub fn join(&mut self, block: Block, arguments: &[Value]) {
        self.jump(block, arguments);
        self.go_to(block);
    }

    pub fn type_of(&self, value: Value) -> Type {
        self.cursor.func.dfg.value_type(value)
    }

    /// The low bits of a number, as an integer of some width.
    pub fn int(&mut self, ty: Type, bits: i64) -> Value {
        self.ins().iconst(ty, bits & (u64::MAX >> (64 - ty.bits())) as i64)
    }

    pub fn word(&mut self, bits: u64) -> Value {
        self.int(I64, bits as i64)
    }

    /// The number, sign-extended, that a value always is.
    pub fn constant_in(&self, value: Value) -> Option<i64> {
        let dfg = &self.cursor.func.dfg;
        let InstructionData::UnaryImm { opcode: Opcode::Iconst, imm } =
            dfg.insts[dfg.value_def(value).inst()?]
        else {
            return None;
        };
        let unused = 64 - self.type_of(value).bits();
        Some(imm.bits() << unused >> unused)
    }

    pub fn add(&mut self, value: Value, constant: i64) -> Value {
        if constant == 0 { value } else { self.ins().iadd_imm_s(value, constant) }
    }

    pub fn test(&mut self, value: Value, condition: IntCC, constant: i64) -> Value {
        let constant = self.int(self.type_of(value), constant);
        self.ins().icmp(condition, value, constant)
    }

    /// The opposite of a condition.
    pub fn negate(&mut self, condition: Value) -> Value {
        let dfg = &self.cursor.func.dfg;
        match dfg.value_def(condition).inst().map(|it| dfg.insts[it]) {
            Some(InstructionData::IntCompare { cond, args: [a, b], .. }) => {
                self.ins().icmp(cond.complement(), a, b)
            }
            Some(InstructionData::FloatCompare { cond, args: [a, b], .. }) => {
                self.ins().fcmp(cond.complement(), a, b)
            }
            _ => self.test(condition, IntCC::Equal, 0),
        }
    }

    pub fn reinterpret(&mut self, ty: Type, value: Value) -> Value {
        if self.type_of(value) == ty { value } else { self.ins().bitcast(ty, MemFlagsData::new(), value) }
    }

    pub fn load(&mut self, ty: Type, base: Value, offset: i32) -> Value {
        self.ins().load(ty, CHECKED, base, offset)
    }

    pub fn store(&mut self, value: Value, base: Value, offset: i32) {
        self.ins().store(CHECKED, value, base, offset);
    }

    pub fn store_int(&mut self, ty: Type, bits: i64, base: Value, offset: i32) {
        let value = self.int(ty, bits);
        self.store(value, base, offset);
    }

    pub fn load_at(&mut self, ty: Type, address: u64) -> Value {
        let address = self.word(address);
        self.load(ty, address, 0)
    }

    pub fn store_at(&mut self, value: Value, address: u64) {
        let address = self.word(address);
        self.store(value, address, 0);
    }

    /// Adds to a word in memory, and gives the sum.
    pub fn increase(&mut self, base: Value, offset: i32, amount: Value) -> Value {
        let old = self.load(I64, base, offset);
        let new = self.ins().iadd(old, amount);
        self.store(new, base, offset);
        new
    }

    pub fn import(&mut self, wanted: Signature) -> SigRef {
        let known = self.cursor.func.dfg.signatures.iter().find(|(_, it)| **it == wanted).map(|(it, _)| it);
        known.unwrap_or_else(|| self.cursor.func.import_signature(wanted))
    }

    pub fn call(
        &mut self,
        convention: CallConv,
        code: Value,
        arguments: &[Value],
        results: usize,
    ) -> &[Value] {
        let signature = self.import(signature(convention, arguments.len(), results));
        let call = self.ins().call_indirect(signature, code, arguments);
        self.cursor.func.dfg.inst_results(call)
    }
}
