//! Buffers and images whose contents the host sets and reads back. An image always has the general layout.

use ash::vk;
use end_to_end::job::{Format, Image, View};

use crate::{Gpu, Result};

pub const LAYOUT: vk::ImageLayout = vk::ImageLayout::GENERAL;

/// A buffer that the host sees, and perhaps an image that is copied from and to it.
pub struct Memory {
    pub buffer: vk::Buffer,
    /// Null without an image.
    pub view: vk::ImageView,
    image: Option<(vk::Image, Vec<vk::BufferImageCopy>)>,
    mapped: *mut u32,
    length: usize,
}

impl Memory {
    pub fn buffer(gpu: &Gpu, words: &[u32]) -> Result<Self> {
        let size = size_of_val(words) as u64;
        let usage = vk::BufferUsageFlags::STORAGE_BUFFER
            | vk::BufferUsageFlags::UNIFORM_BUFFER
            | vk::BufferUsageFlags::VERTEX_BUFFER
            | vk::BufferUsageFlags::TRANSFER_SRC
            | vk::BufferUsageFlags::TRANSFER_DST;
        let shared = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        unsafe {
            let buffer = gpu.device.create_buffer(&vk::BufferCreateInfo::default().size(size).usage(usage), None)?;
            let memory = gpu.allocate(gpu.device.get_buffer_memory_requirements(buffer), shared)?;
            gpu.device.bind_buffer_memory(buffer, memory, 0)?;
            let mapped = gpu.device.map_memory(memory, 0, size, vk::MemoryMapFlags::empty())?.cast::<u32>();
            mapped.copy_from(words.as_ptr(), words.len());
            Ok(Self { buffer, view: vk::ImageView::null(), image: None, mapped, length: words.len() })
        }
    }

    /// Records the upload of `words`, which are padded with zeros.
    pub fn image(gpu: &Gpu, image: Image, view: View, usage: vk::ImageUsageFlags, words: &[u32]) -> Result<Self> {
        let mut words = words.to_vec();
        if words.len() > image.word_count(view) {
            return Err(format!("{} words do not fit in an image of {}", words.len(), image.word_count(view)).into());
        }
        words.resize(image.word_count(view), 0);
        let staging = Self::buffer(gpu, &words)?;

        let regions = regions(image, view);
        let first = regions[0].image_subresource;
        let (image_type, view_type, flags) = types(view);
        let description = vk::ImageCreateInfo::default()
            .flags(flags)
            .image_type(image_type)
            .format(format(image.format))
            .extent(regions[0].image_extent)
            .mip_levels(image.levels)
            .array_layers(first.layer_count)
            .samples(vk::SampleCountFlags::TYPE_1)
            .usage(usage | vk::ImageUsageFlags::TRANSFER_SRC | vk::ImageUsageFlags::TRANSFER_DST);
        let whole = vk::ImageSubresourceRange::default()
            .aspect_mask(first.aspect_mask)
            .level_count(image.levels)
            .layer_count(first.layer_count);
        unsafe {
            let handle = gpu.device.create_image(&description, None)?;
            let needs = gpu.device.get_image_memory_requirements(handle);
            gpu.device.bind_image_memory(handle, gpu.allocate(needs, vk::MemoryPropertyFlags::empty())?, 0)?;

            let transition = [vk::ImageMemoryBarrier2::default()
                .dst_stage_mask(vk::PipelineStageFlags2::TRANSFER)
                .dst_access_mask(vk::AccessFlags2::TRANSFER_WRITE)
                .new_layout(LAYOUT)
                .image(handle)
                .subresource_range(whole)];
            let dependency = vk::DependencyInfo::default().image_memory_barriers(&transition);
            gpu.device.cmd_pipeline_barrier2(gpu.commands, &dependency);
            gpu.device.cmd_copy_buffer_to_image(gpu.commands, staging.buffer, handle, LAYOUT, &regions);
            gpu.barrier();

            let view = vk::ImageViewCreateInfo::default().image(handle).view_type(view_type).format(description.format);
            let view = gpu.device.create_image_view(&view.subresource_range(whole), None)?;
            Ok(Self { view, image: Some((handle, regions)), ..staging })
        }
    }

    /// Records the copy of an image back to where the host sees it.
    pub fn download(&self, gpu: &Gpu) {
        if let Some((image, regions)) = &self.image {
            unsafe { gpu.device.cmd_copy_image_to_buffer(gpu.commands, *image, LAYOUT, self.buffer, regions) };
        }
    }

    pub fn words(&self) -> Vec<u32> {
        unsafe { std::slice::from_raw_parts(self.mapped, self.length) }.to_vec()
    }
}

/// Where each level lies in the buffer.
fn regions(image: Image, view: View) -> Vec<vk::BufferImageCopy> {
    let aspect_mask =
        if image.format == Format::Depth32 { vk::ImageAspectFlags::DEPTH } else { vk::ImageAspectFlags::COLOR };
    let mut offset = 0;
    let region = |(mip_level, ([width, height, third], words)): (u32, ([u32; 3], usize))| {
        let (depth, layer_count) = if view == View::D3 { (third, 1) } else { (1, third) };
        let region = vk::BufferImageCopy::default()
            .buffer_offset(offset)
            .image_subresource(vk::ImageSubresourceLayers { aspect_mask, mip_level, base_array_layer: 0, layer_count })
            .image_extent(vk::Extent3D { width, height, depth });
        offset += (words * size_of::<u32>()) as u64;
        region
    };
    (0..).zip(image.level_sizes(view)).map(region).collect()
}

fn types(view: View) -> (vk::ImageType, vk::ImageViewType, vk::ImageCreateFlags) {
    let (plain, cube) = (vk::ImageCreateFlags::empty(), vk::ImageCreateFlags::CUBE_COMPATIBLE);
    match view {
        View::D1 => (vk::ImageType::TYPE_1D, vk::ImageViewType::TYPE_1D, plain),
        View::D1Array => (vk::ImageType::TYPE_1D, vk::ImageViewType::TYPE_1D_ARRAY, plain),
        View::D2 => (vk::ImageType::TYPE_2D, vk::ImageViewType::TYPE_2D, plain),
        View::D2Array => (vk::ImageType::TYPE_2D, vk::ImageViewType::TYPE_2D_ARRAY, plain),
        View::D3 => (vk::ImageType::TYPE_3D, vk::ImageViewType::TYPE_3D, plain),
        View::Cube => (vk::ImageType::TYPE_2D, vk::ImageViewType::CUBE, cube),
        View::CubeArray => (vk::ImageType::TYPE_2D, vk::ImageViewType::CUBE_ARRAY, cube),
    }
}

pub fn format(format: Format) -> vk::Format {
    match format {
        Format::R32Float => vk::Format::R32_SFLOAT,
        Format::R32Int => vk::Format::R32_SINT,
        Format::R32Uint => vk::Format::R32_UINT,
        Format::Rg32Float => vk::Format::R32G32_SFLOAT,
        Format::Rgba32Float => vk::Format::R32G32B32A32_SFLOAT,
        Format::Rgba32Uint => vk::Format::R32G32B32A32_UINT,
        Format::Depth32 => vk::Format::D32_SFLOAT,
    }
}
