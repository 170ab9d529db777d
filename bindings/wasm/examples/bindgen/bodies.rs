//! Makes each function shorter, and more like the others.

use std::cmp::Reverse;
use std::convert::Infallible;
use std::iter::repeat_n;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, Function, Instruction, Module, ValType};
use wasmparser::{CodeSectionReader, FunctionBody, Parser};

/// Few functions have more parameters. The numbers between theirs and this are left unused.
const FIRST_LOCAL: usize = 6;

pub fn tidy(module: &[u8]) -> anyhow::Result<Vec<u8>> {
    let types = wasmparser::validate(module)?;
    let types = types.as_ref();
    let parameters = (0..types.function_count())
        .map(|function| types[types.core_function_at(function)].unwrap_func().params().len());
    let mut tidied = Module::new();
    Tidier { parameters: parameters.collect() }.parse_core_module(
        &mut tidied,
        Parser::new(0),
        module,
    )?;
    Ok(tidied.finish())
}

struct Tidier {
    /// How many each function has, the imported ones first.
    parameters: Vec<usize>,
}

impl Reencode for Tidier {
    type Error = Infallible;

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        bodies: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let imports = self.parameters.len() - bodies.count() as usize;
        for (function, body) in (imports..).zip(bodies) {
            let body = body?;
            let mut instructions = self.without_panic_messages(&body)?;
            let mut locals = Vec::new();
            for run in body.get_locals_reader()? {
                let (count, kind) = run?;
                locals.extend(repeat_n(self.val_type(kind)?, count as usize));
            }
            let locals = renumber(self.parameters[function], &locals, &mut instructions);
            let mut function = Function::new_with_locals_types(locals);
            for instruction in &instructions {
                function.instruction(instruction);
            }
            code.function(&function);
        }
        Ok(())
    }
}

impl Tidier {
    /// A panic makes its message, which has nowhere to go in a browser, and then traps. Now it
    /// traps at once. The page discards a referee that has trapped, so nothing can tell.
    fn without_panic_messages<'a>(
        &mut self,
        body: &FunctionBody<'a>,
    ) -> Result<Vec<Instruction<'a>>, Error> {
        let (mut reader, mut kept) = (body.get_operators_reader()?, Vec::new());
        while !reader.eof() {
            let instruction = self.parse_instruction(&mut reader)?;
            if matches!(instruction, Instruction::Unreachable) {
                while kept.pop_if(|it| can_make_a_message(it)).is_some() {}
            }
            kept.push(instruction);
        }
        Ok(kept)
    }
}

/// None of these may branch, or open or close a block.
const fn can_make_a_message(instruction: &Instruction<'_>) -> bool {
    use Instruction as I;
    matches!(
        instruction,
        I::Call(_)
            | I::LocalGet(_)
            | I::LocalTee(_)
            | I::I32Const(_)
            | I::I32Add
            | I::I32Load(_)
            | I::I32Store(_)
            | I::I64Load(_)
            | I::I64Store(_)
    )
}

/// Numbers the locals by type and then by use, and gives their types. So the same work is more
/// often the same bytes, in whichever function it stands.
fn renumber(
    parameters: usize,
    locals: &[ValType],
    instructions: &mut [Instruction<'_>],
) -> Vec<ValType> {
    let mut uses: Vec<_> = (instructions.iter_mut())
        .filter_map(|it| match it {
            Instruction::LocalGet(local)
            | Instruction::LocalSet(local)
            | Instruction::LocalTee(local) => Some(local),
            _ => None,
        })
        .filter(|local| **local as usize >= parameters)
        .collect();
    let mut counts = vec![0; locals.len()];
    for local in &uses {
        counts[**local as usize - parameters] += 1;
    }
    let mut order: Vec<_> = (0..locals.len()).filter(|&local| counts[local] > 0).collect();
    order.sort_by_key(|&local| (locals[local], Reverse(counts[local])));
    let first = if order.is_empty() { parameters } else { parameters.max(FIRST_LOCAL) };
    let mut numbers = vec![0; locals.len()];
    for (number, &local) in (0..).skip(first).zip(&order) {
        numbers[local] = number;
    }
    for local in &mut uses {
        **local = numbers[**local as usize - parameters];
    }
    repeat_n(ValType::I32, first - parameters)
        .chain(order.iter().map(|&local| locals[local]))
        .collect()
}
