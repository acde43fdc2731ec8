//! `vulkan-host LOADER JOB` runs the [`Job`] in a JSON file on Vulkan, and prints its [`Outcome`].
//!
//! This is a process of its own so that a crash in the driver fails one shader, and it leaves all cleaning up to its exit.
//!
//! SAFETY, in every module: each handle comes from the one device and is never destroyed, each create-info outlives its
//! call, and mapped memory is touched only while the queue is idle.

#![expect(unsafe_code, reason = "Vulkan is a C interface")]

mod descriptors;
mod gpu;
mod memory;
mod pipeline;

use ash::vk;
use end_to_end::job::{Job, Outcome};
use gpu::Gpu;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [loader, job] = &arguments[..] else { return Err("expected LOADER JOB".into()) };
    let job = serde_json::from_str(&std::fs::read_to_string(job)?)?;
    let gpu = std::mem::ManuallyDrop::new(Gpu::open(loader)?);
    println!("{}", serde_json::to_string(&run(&gpu, &job)?)?);
    Ok(())
}

fn run(gpu: &Gpu, job: &Job) -> Result<Outcome> {
    let bind_point = if job.draw.is_some() { vk::PipelineBindPoint::GRAPHICS } else { vk::PipelineBindPoint::COMPUTE };
    let (layout, resources) = descriptors::bind(gpu, &job.descriptors, bind_point)?;
    let attachments = match &job.draw {
        Some(draw) => pipeline::draw(gpu, &job.modules, layout, draw)?,
        None => pipeline::dispatch(gpu, &job.modules, layout).map(|()| Vec::new())?,
    };

    gpu.barrier();
    resources.iter().flatten().chain(&attachments).for_each(|memory| memory.download(gpu));
    gpu.finish()?;

    let descriptors = resources.iter().map(|memory| memory.as_ref().map(|it| it.words()).unwrap_or_default()).collect();
    let mut targets: Vec<_> = attachments.iter().map(|memory| memory.words()).collect();
    let depth = targets.pop().unwrap_or_default();
    Ok(Outcome { descriptors, targets, depth })
}
