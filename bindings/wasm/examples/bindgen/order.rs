//! Puts functions that are alike side by side, since gzip looks only 32 KB back for a repeat.

use std::collections::BTreeMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload};

/// The length of the runs of bytes that bodies are compared by.
const PHRASE: usize = 6;
/// A phrase that this many bodies hold is always near.
const COMMON: usize = 100;
/// A body of this many bytes halves the weight of all before it.
const MEMORY: f64 = 16_000.0;
/// Added to each length, or one phrase in common would bring a tiny body to the front.
const SHORT: usize = 100;

pub fn group_alike(module: &[u8]) -> anyhow::Result<Vec<u8>> {
    let (mut imports, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            // wasm-bindgen imports nothing but functions.
            Payload::ImportSection(section) => imports = section.count(),
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = by_likeness(&bodies);
    let mut numbers = vec![0; order.len()];
    for (number, &function) in (imports..).zip(&order) {
        numbers[function] = number;
    }
    let numbers = (0..imports).chain(numbers).collect();
    let mut grouped = Module::new();
    Mover { order, numbers }.parse_core_module(&mut grouped, Parser::new(0), module)?;
    Ok(grouped.finish())
}

/// Takes next whichever body has the most in common with the latest ones, for its length.
#[expect(clippy::cast_precision_loss, reason = "no count comes near 2^52")]
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let holders = holders_of_phrases(bodies);
    let mut shared = vec![Vec::new(); bodies.len()];
    for holders in holders.values().filter(|holders| (2..COMMON).contains(&holders.len())) {
        for &body in holders {
            shared[body].push(holders);
        }
    }
    let mut likeness = vec![0.0; bodies.len()];
    let (mut order, mut left): (Vec<_>, Vec<_>) = (Vec::new(), (0..bodies.len()).collect());
    while let Some(likest) =
        (0..left.len()).max_by(|&a, &b| f64::total_cmp(&likeness[left[a]], &likeness[left[b]]))
    {
        let next = left.swap_remove(likest);
        order.push(next);
        let fading = MEMORY / (MEMORY + bodies[next].len() as f64);
        for likeness in &mut likeness {
            *likeness *= fading;
        }
        for holders in &shared[next] {
            for &body in *holders {
                likeness[body] += 1.0 / (holders.len() * (bodies[body].len() + SHORT)) as f64;
            }
        }
    }
    order
}

/// The bodies that each phrase stands in.
fn holders_of_phrases<'a>(bodies: &[&'a [u8]]) -> BTreeMap<&'a [u8], Vec<usize>> {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for (body, bytes) in bodies.iter().enumerate() {
        for phrase in bytes.windows(PHRASE) {
            let holders = all.entry(phrase).or_default();
            if holders.last() != Some(&body) {
                holders.push(body);
            }
        }
    }
    all
}

struct Mover {
    /// The module's own functions, in their new order.
    order: Vec<usize>,
    /// The new number of each function, the imported ones first.
    numbers: Vec<u32>,
}

impl Reencode for Mover {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.numbers[function as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        types: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types: Vec<_> = types.into_iter().collect::<Result<_, _>>()?;
        for &function in &self.order {
            functions.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        bodies: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = bodies.into_iter().collect::<Result<_, _>>()?;
        for function in self.order.clone() {
            self.parse_function_body(code, bodies[function].clone())?;
        }
        Ok(())
    }
}
