//! The device, with every core feature that it has, and the one command buffer that a job is recorded into.

use ash::vk;

use crate::Result;

pub struct Gpu {
    pub device: ash::Device,
    pub commands: vk::CommandBuffer,
    memory: vk::PhysicalDeviceMemoryProperties,
    /// Keeps the loader in memory.
    _entry: ash::Entry,
}

impl Gpu {
    pub fn open(loader: &str) -> Result<Self> {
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

            let pool = device.create_command_pool(&vk::CommandPoolCreateInfo::default(), None)?;
            let one = vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
            let commands = device.allocate_command_buffers(&one)?[0];
            device.begin_command_buffer(commands, &vk::CommandBufferBeginInfo::default())?;
            let memory = instance.get_physical_device_memory_properties(physical);
            Ok(Self { device, commands, memory, _entry: entry })
        }
    }

    pub fn allocate(&self, needs: vk::MemoryRequirements, flags: vk::MemoryPropertyFlags) -> Result<vk::DeviceMemory> {
        let fits = |&kind: &u32| {
            needs.memory_type_bits & (1 << kind) != 0
                && self.memory.memory_types[kind as usize].property_flags.contains(flags)
        };
        let kind = (0..self.memory.memory_type_count).find(fits).ok_or("no type of memory fits")?;
        let description = vk::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(kind);
        Ok(unsafe { self.device.allocate_memory(&description, None) }?)
    }

    /// Orders all that has been recorded before all that follows, the host's reads included.
    pub fn barrier(&self) {
        let stages = vk::PipelineStageFlags2::ALL_COMMANDS | vk::PipelineStageFlags2::HOST;
        let everything = [vk::MemoryBarrier2::default()
            .src_stage_mask(stages)
            .src_access_mask(vk::AccessFlags2::MEMORY_WRITE)
            .dst_stage_mask(stages)
            .dst_access_mask(vk::AccessFlags2::MEMORY_READ | vk::AccessFlags2::MEMORY_WRITE)];
        let dependency = vk::DependencyInfo::default().memory_barriers(&everything);
        unsafe { self.device.cmd_pipeline_barrier2(self.commands, &dependency) };
    }

    /// Runs what has been recorded, and waits for it.
    pub fn finish(&self) -> Result<()> {
        self.barrier();
        unsafe {
            self.device.end_command_buffer(self.commands)?;
            let (queue, commands) = (self.device.get_device_queue(0, 0), [self.commands]);
            self.device.queue_submit(
                queue,
                &[vk::SubmitInfo::default().command_buffers(&commands)],
                vk::Fence::null(),
            )?;
            Ok(self.device.queue_wait_idle(queue)?)
        }
    }
}
