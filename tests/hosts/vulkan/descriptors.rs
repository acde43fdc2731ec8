//! Descriptor set 0, and the resources in it.

use ash::vk;
use end_to_end::job::{Descriptor, DescriptorKind, Sampler};

use crate::memory::{LAYOUT, Memory};
use crate::{Gpu, Result};

/// Records the binding of the set. Gives the pipeline's layout, and each descriptor's memory: none for a sampler.
pub fn bind(
    gpu: &Gpu,
    descriptors: &[Descriptor],
    bind_point: vk::PipelineBindPoint,
) -> Result<(vk::PipelineLayout, Vec<Option<Memory>>)> {
    let slot = vk::DescriptorSetLayoutBinding::default().descriptor_count(1).stage_flags(vk::ShaderStageFlags::ALL);
    let slots: Vec<_> = descriptors.iter().map(|it| slot.binding(it.binding).descriptor_type(type_of(it))).collect();
    let sizes: Vec<_> =
        slots.iter().map(|slot| vk::DescriptorPoolSize { ty: slot.descriptor_type, descriptor_count: 1 }).collect();
    let device = &gpu.device;
    unsafe {
        let set_layouts = [device
            .create_descriptor_set_layout(&vk::DescriptorSetLayoutCreateInfo::default().bindings(&slots), None)?];
        let layout =
            device.create_pipeline_layout(&vk::PipelineLayoutCreateInfo::default().set_layouts(&set_layouts), None)?;
        let pool = device
            .create_descriptor_pool(&vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes), None)?;
        let sets = device.allocate_descriptor_sets(
            &vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(&set_layouts),
        )?;

        let resources = descriptors.iter().map(|descriptor| write(gpu, descriptor, sets[0])).collect::<Result<_>>()?;
        device.cmd_bind_descriptor_sets(gpu.commands, bind_point, layout, 0, &sets, &[]);
        Ok((layout, resources))
    }
}

fn type_of(descriptor: &Descriptor) -> vk::DescriptorType {
    match descriptor.kind {
        DescriptorKind::StorageBuffer => vk::DescriptorType::STORAGE_BUFFER,
        DescriptorKind::UniformBuffer => vk::DescriptorType::UNIFORM_BUFFER,
        DescriptorKind::SampledImage(..) => vk::DescriptorType::SAMPLED_IMAGE,
        DescriptorKind::StorageImage(..) => vk::DescriptorType::STORAGE_IMAGE,
        DescriptorKind::Sampler(_) => vk::DescriptorType::SAMPLER,
        DescriptorKind::CombinedImageSampler(..) => vk::DescriptorType::COMBINED_IMAGE_SAMPLER,
    }
}

/// Makes the descriptor's resource and puts it in the set.
fn write(gpu: &Gpu, descriptor: &Descriptor, set: vk::DescriptorSet) -> Result<Option<Memory>> {
    let upload = |image, view, usage| Memory::image(gpu, image, view, usage, &descriptor.words).map(Some);
    let (memory, state) = match descriptor.kind {
        DescriptorKind::StorageBuffer | DescriptorKind::UniformBuffer => {
            (Some(Memory::buffer(gpu, &descriptor.words)?), None)
        }
        DescriptorKind::SampledImage(image, view) => (upload(image, view, vk::ImageUsageFlags::SAMPLED)?, None),
        DescriptorKind::StorageImage(image, view) => (upload(image, view, vk::ImageUsageFlags::STORAGE)?, None),
        DescriptorKind::Sampler(state) => (None, Some(state)),
        DescriptorKind::CombinedImageSampler(image, view, state) => {
            (upload(image, view, vk::ImageUsageFlags::SAMPLED)?, Some(state))
        }
    };
    let sampler = state.map(|state| sampler(gpu, state)).transpose()?.unwrap_or_default();
    let (buffer, image_view) = memory.as_ref().map(|it| (it.buffer, it.view)).unwrap_or_default();

    // Vulkan reads whichever of the two the descriptor's type calls for.
    let buffers = [vk::DescriptorBufferInfo { buffer, offset: 0, range: vk::WHOLE_SIZE }];
    let images = [vk::DescriptorImageInfo { sampler, image_view, image_layout: LAYOUT }];
    let write = vk::WriteDescriptorSet::default()
        .dst_set(set)
        .dst_binding(descriptor.binding)
        .descriptor_type(type_of(descriptor));
    unsafe { gpu.device.update_descriptor_sets(&[write.buffer_info(&buffers).image_info(&images)], &[]) };
    Ok(memory)
}

fn sampler(gpu: &Gpu, state: Sampler) -> Result<vk::Sampler> {
    let (filter, between_levels) = if state.is_linear {
        (vk::Filter::LINEAR, vk::SamplerMipmapMode::LINEAR)
    } else {
        (vk::Filter::NEAREST, vk::SamplerMipmapMode::NEAREST)
    };
    let address = if state.repeats { vk::SamplerAddressMode::REPEAT } else { vk::SamplerAddressMode::CLAMP_TO_EDGE };
    let description = vk::SamplerCreateInfo::default()
        .mag_filter(filter)
        .min_filter(filter)
        .mipmap_mode(between_levels)
        .address_mode_u(address)
        .address_mode_v(address)
        .address_mode_w(address)
        .compare_enable(state.compares)
        .compare_op(vk::CompareOp::LESS)
        .max_lod(vk::LOD_CLAMP_NONE);
    Ok(unsafe { gpu.device.create_sampler(&description, None) }?)
}
