//! Two passes over a function that has been translated, for what Cranelift leaves alone.

use cranelift_codegen::ir::function::FunctionStencil;
use cranelift_codegen::ir::{BlockCall, Function, InstructionData};

/// A copy of a struct loads fields that may never be used.
pub fn remove_unused_loads(function: &mut Function) {
    let mut uses = vec![0_u32; function.dfg.num_values()];
    let instructions: Vec<_> =
        function.layout.blocks().flat_map(|block| function.layout.block_insts(block)).collect();
    for value in instructions.iter().flat_map(|&it| function.dfg.inst_values(it)) {
        uses[value.as_u32() as usize] += 1;
    }
    for instruction in instructions.into_iter().rev() {
        let opcode = function.dfg.insts[instruction].opcode();
        let has_effect =
            opcode.is_call() || opcode.can_store() || opcode.can_trap() || opcode.other_side_effects();
        let results = function.dfg.inst_results(instruction);
        if !has_effect && !results.is_empty() && results.iter().all(|it| uses[it.as_u32() as usize] == 0) {
            function.dfg.inst_values(instruction).for_each(|value| uses[value.as_u32() as usize] -= 1);
            function.layout.remove_inst(instruction);
        }
    }
}

/// Makes each branch go past a block that only jumps. Cranelift would work out a loop's counter once more in there.
pub fn skip_empty_blocks(function: &mut Function) {
    let FunctionStencil { layout, dfg, .. } = &mut function.stencil;
    for block in layout.blocks() {
        let Some(last) = layout.last_inst(block) else { continue };
        let InstructionData::Brif { mut blocks, .. } = dfg.insts[last] else { continue };
        for call in &mut blocks {
            let empty = call.block(&dfg.value_lists);
            if let Some(InstructionData::Jump { destination, .. }) =
                layout.first_inst(empty).map(|it| dfg.insts[it])
                && dfg.num_block_params(empty) == 0
                && (layout.is_cold(destination.block(&dfg.value_lists)) || !layout.is_cold(empty))
            {
                *call = BlockCall::deep_clone(&destination, &mut dfg.value_lists);
            }
        }
        if let InstructionData::Brif { blocks: old, .. } = &mut dfg.insts[last] {
            *old = blocks;
        }
    }
}
