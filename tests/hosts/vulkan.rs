//! `vulkan-host LOADER MODULE BUFFER...` runs one workgroup of a valid SPIR-V module's first entry point.
//!
//! Each buffer is its binding in set 0 followed by its words, and its final words are printed on a line. This is a
//! process of its own so that a crash in the driver fails one shader, and it leaves all cleaning up to its exit.

#![expect(unsafe_code, reason = "Vulkan is a C interface")]

use std::error::Error;

use ash::prelude::VkResult;
use ash::vk;

/// A storage buffer of descriptor set 0.
struct Binding {
    index: u32,
    words: Vec<u32>,
}

struct Gpu {
    /// Keeps the loader in memory.
    _entry: ash::Entry,
    device: ash::Device,
    queue: vk::Queue,
    memory: vk::PhysicalDeviceMemoryProperties,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [loader, module, buffers @ ..] = &arguments[..] else { return Err("expected LOADER MODULE BUFFER...".into()) };
    let mut bindings = Vec::new();
    for buffer in buffers {
        let mut words = buffer.split(' ').map(str::parse).collect::<Result<Vec<u32>, _>>()?;
        bindings.push(Binding { index: words.remove(0), words });
    }
    let code = ash::util::read_spv(&mut std::fs::File::open(module)?)?;
    let gpu = std::mem::ManuallyDrop::new(Gpu::open(loader)?);
    gpu.run(&code, &mut bindings)?;
    for binding in bindings {
        println!("{}", binding.words.iter().map(u32::to_string).collect::<Vec<_>>().join(" "));
    }
    Ok(())
}

/// The name of the module's first entry point.
fn entry_name(code: &[u32]) -> Option<std::ffi::CString> {
    const HEADER_WORDS: usize = 5;
    const OP_ENTRY_POINT: u32 = 15;
    let mut rest = code.get(HEADER_WORDS..)?;
    while *rest.first()? & 0xFFFF != OP_ENTRY_POINT {
        rest = rest.get((rest[0] >> 16).max(1) as usize..)?;
    }
    std::ffi::CString::new(
        rest.get(3..)?.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0).collect::<Vec<_>>(),
    )
    .ok()
}

// SAFETY, throughout: each handle comes from this device and is never destroyed, each create-info outlives its call,
// and mapped memory is touched only while the queue is idle.
impl Gpu {
    fn open(loader: &str) -> Result<Self, Box<dyn Error>> {
        unsafe {
            let entry = ash::Entry::load_from(loader)?;
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
            let instance =
                entry.create_instance(&vk::InstanceCreateInfo::default().application_info(&application), None)?;
            let physical = *instance.enumerate_physical_devices()?.first().ok_or("there is no driver")?;

            let mut version_1 = vk::PhysicalDeviceVulkan11Features::default();
            let mut version_2 = vk::PhysicalDeviceVulkan12Features::default();
            let mut version_3 = vk::PhysicalDeviceVulkan13Features::default();
            let mut every_feature = vk::PhysicalDeviceFeatures2::default()
                .push_next(&mut version_1)
                .push_next(&mut version_2)
                .push_next(&mut version_3);
            instance.get_physical_device_features2(physical, &mut every_feature);

            let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
            let description = vk::DeviceCreateInfo::default().queue_create_infos(&queues).push_next(&mut every_feature);
            let device = instance.create_device(physical, &description, None)?;
            let queue = device.get_device_queue(0, 0);
            Ok(Self { _entry: entry, device, queue, memory: instance.get_physical_device_memory_properties(physical) })
        }
    }

    fn run(&self, code: &[u32], bindings: &mut [Binding]) -> VkResult<()> {
        let (set_layout, set) = self.descriptor_set(bindings)?;
        let mapped = bindings.iter().map(|binding| self.upload(binding, set)).collect::<VkResult<Vec<_>>>()?;
        let name = entry_name(code).ok_or(vk::Result::ERROR_INVALID_SHADER_NV)?;
        let device = &self.device;
        unsafe {
            let layout = device
                .create_pipeline_layout(&vk::PipelineLayoutCreateInfo::default().set_layouts(&[set_layout]), None)?;
            let module = device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(code), None)?;
            let stage = vk::PipelineShaderStageCreateInfo::default()
                .stage(vk::ShaderStageFlags::COMPUTE)
                .module(module)
                .name(&name);
            let description = vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout);
            let pipeline = device
                .create_compute_pipelines(vk::PipelineCache::null(), &[description], None)
                .map_err(|(_, error)| error)?[0];

            let pool = device.create_command_pool(&vk::CommandPoolCreateInfo::default(), None)?;
            let commands = device.allocate_command_buffers(
                &vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1),
            )?;
            device.begin_command_buffer(commands[0], &vk::CommandBufferBeginInfo::default())?;
            device.cmd_bind_pipeline(commands[0], vk::PipelineBindPoint::COMPUTE, pipeline);
            device.cmd_bind_descriptor_sets(commands[0], vk::PipelineBindPoint::COMPUTE, layout, 0, &[set], &[]);
            device.cmd_dispatch(commands[0], 1, 1, 1);
            device.end_command_buffer(commands[0])?;

            device.queue_submit(
                self.queue,
                &[vk::SubmitInfo::default().command_buffers(&commands)],
                vk::Fence::null(),
            )?;
            device.queue_wait_idle(self.queue)?;
            for (binding, mapped) in bindings.iter_mut().zip(mapped) {
                mapped.copy_to(binding.words.as_mut_ptr(), binding.words.len());
            }
        }
        Ok(())
    }

    fn descriptor_set(&self, bindings: &[Binding]) -> VkResult<(vk::DescriptorSetLayout, vk::DescriptorSet)> {
        let slot = vk::DescriptorSetLayoutBinding::default()
            .descriptor_type(vk::DescriptorType::STORAGE_BUFFER)
            .descriptor_count(1)
            .stage_flags(vk::ShaderStageFlags::COMPUTE);
        let slots: Vec<_> = bindings.iter().map(|binding| slot.binding(binding.index)).collect();
        let sizes =
            [vk::DescriptorPoolSize { ty: vk::DescriptorType::STORAGE_BUFFER, descriptor_count: slots.len() as u32 }];
        unsafe {
            let layout = self
                .device
                .create_descriptor_set_layout(&vk::DescriptorSetLayoutCreateInfo::default().bindings(&slots), None)?;
            let pool = self.device.create_descriptor_pool(
                &vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes),
                None,
            )?;
            let sets = self.device.allocate_descriptor_sets(
                &vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(&[layout]),
            )?;
            Ok((layout, sets[0]))
        }
    }

    /// Binds a new buffer with the binding's contents, and returns where the host sees it.
    fn upload(&self, binding: &Binding, set: vk::DescriptorSet) -> VkResult<*mut u32> {
        let size = size_of_val(&binding.words[..]) as u64;
        let shared = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        unsafe {
            let buffer = self.device.create_buffer(
                &vk::BufferCreateInfo::default().size(size).usage(vk::BufferUsageFlags::STORAGE_BUFFER),
                None,
            )?;
            let needs = self.device.get_buffer_memory_requirements(buffer);
            let fits = |&kind: &u32| {
                needs.memory_type_bits & (1 << kind) != 0
                    && self.memory.memory_types[kind as usize].property_flags.contains(shared)
            };
            let kind = (0..self.memory.memory_type_count).find(fits).ok_or(vk::Result::ERROR_OUT_OF_DEVICE_MEMORY)?;
            let memory = self.device.allocate_memory(
                &vk::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(kind),
                None,
            )?;
            self.device.bind_buffer_memory(buffer, memory, 0)?;
            let mapped = self.device.map_memory(memory, 0, size, vk::MemoryMapFlags::empty())?.cast::<u32>();
            mapped.copy_from(binding.words.as_ptr(), binding.words.len());

            let whole = [vk::DescriptorBufferInfo { buffer, offset: 0, range: size }];
            let write = vk::WriteDescriptorSet::default()
                .dst_set(set)
                .dst_binding(binding.index)
                .descriptor_type(vk::DescriptorType::STORAGE_BUFFER);
            self.device.update_descriptor_sets(&[write.buffer_info(&whole)], &[]);
            Ok(mapped)
        }
    }
}
