//! The module's one export and its imports, which `page/machine.js` supplies.

use std::time::Duration;

use ilbox_tools::LastResort;

use crate::{Reply, Request};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Fills the bytes with the next part of the message: first the request's JSON, and then the file.
    fn receive(start: *mut u8, length: usize);
    /// Reads the bytes as the JSON of one reply.
    fn reply(start: *const u8, length: usize);
    /// Milliseconds since some fixed moment.
    safe fn now() -> f64;
    /// Ends the instance, and tells the user that memory has run out.
    safe fn out_of_memory() -> !;
}

#[global_allocator]
static ALLOCATOR: LastResort = LastResort::new(|| out_of_memory());

// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn ilbox_answer(request_length: usize, file_length: usize) {
    std::panic::set_hook(Box::new(|panic| {
        send(Reply::Failed { message: format!("error: ilbox has a fault of its own: {panic}") });
    }));
    ilbox_tools::lend_clock(|| Duration::from_nanos((now() * 1e6) as u64));
    let (request, file) = (received(request_length), received(file_length));
    match serde_json::from_slice::<Request>(&request) {
        Ok(request) => crate::answer(&request, &file, &send),
        Err(error) => send(Reply::Failed { message: format!("error: cannot read the request: {error}") }),
    }
}

fn received(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the host writes only these bytes, which nothing else refers to.
    unsafe { receive(bytes.as_mut_ptr(), length) };
    bytes
}

fn send(message: Reply) {
    let json = serde_json::to_vec(&message).expect("plain records always serialize");
    // SAFETY: the host only reads these bytes, and is done with them when it returns.
    unsafe { reply(json.as_ptr(), json.len()) }
}
