//! The compute and graphics pipelines, and the commands that run them.

use std::ffi::CString;
use std::path::PathBuf;

use ash::vk;
use end_to_end::job::{Draw, Format, Image, View};

use crate::memory::{self, LAYOUT, Memory};
use crate::{Gpu, Result};

/// SPIR-V's execution models.
const VERTEX: u32 = 0;
const FRAGMENT: u32 = 4;
const COMPUTE: u32 = 5;

const COLOR: Format = Format::Rgba32Float;

/// Records one workgroup.
pub fn dispatch(gpu: &Gpu, modules: &[PathBuf], layout: vk::PipelineLayout) -> Result<()> {
    let shader = Shader::find(gpu, modules, COMPUTE)?;
    let description =
        vk::ComputePipelineCreateInfo::default().stage(shader.stage(vk::ShaderStageFlags::COMPUTE)).layout(layout);
    unsafe {
        let pipelines = gpu.device.create_compute_pipelines(vk::PipelineCache::null(), &[description], None);
        gpu.device.cmd_bind_pipeline(gpu.commands, vk::PipelineBindPoint::COMPUTE, pipelines.map_err(|it| it.1)?[0]);
        gpu.device.cmd_dispatch(gpu.commands, 1, 1, 1);
    }
    Ok(())
}

/// Records the draw. Gives the targets, and after them the depth buffer.
pub fn draw(gpu: &Gpu, modules: &[PathBuf], layout: vk::PipelineLayout, draw: &Draw) -> Result<Vec<Memory>> {
    let [width, height] = draw.size;
    let attachment = |format, usage, words: &[u32]| {
        Memory::image(gpu, Image { format, size: [width, height, 1], levels: 1 }, View::D2, usage, words)
    };
    let targets = (0..draw.targets).map(|_| attachment(COLOR, vk::ImageUsageFlags::COLOR_ATTACHMENT, &[]));
    let mut targets = targets.collect::<Result<Vec<_>>>()?;
    let far = vec![1f32.to_bits(); (width * height) as usize];
    let depth = attachment(Format::Depth32, vk::ImageUsageFlags::DEPTH_STENCIL_ATTACHMENT, &far)?;

    let attach = |memory: &Memory| vk::RenderingAttachmentInfo::default().image_view(memory.view).image_layout(LAYOUT);
    let (color_attachments, depth_attachment) = (targets.iter().map(attach).collect::<Vec<_>>(), attach(&depth));
    let rendering = vk::RenderingInfo::default()
        .render_area(vk::Extent2D { width, height }.into())
        .layer_count(1)
        .color_attachments(&color_attachments)
        .depth_attachment(&depth_attachment);
    let pipeline = graphics_pipeline(gpu, modules, layout, draw)?;
    unsafe {
        for (location, words) in (0..).zip(&draw.attributes).filter(|(_, words)| !words.is_empty()) {
            gpu.device.cmd_bind_vertex_buffers(gpu.commands, location, &[Memory::buffer(gpu, words)?.buffer], &[0]);
        }
        gpu.device.cmd_begin_rendering(gpu.commands, &rendering);
        gpu.device.cmd_bind_pipeline(gpu.commands, vk::PipelineBindPoint::GRAPHICS, pipeline);
        gpu.device.cmd_draw(gpu.commands, draw.vertices, draw.instances, draw.first_vertex, draw.first_instance);
        gpu.device.cmd_end_rendering(gpu.commands);
    }
    targets.push(depth);
    Ok(targets)
}

/// It culls nothing, blends nothing, and keeps a fragment that is no farther than the one before it.
fn graphics_pipeline(gpu: &Gpu, modules: &[PathBuf], layout: vk::PipelineLayout, draw: &Draw) -> Result<vk::Pipeline> {
    let (vertex, fragment) = (Shader::find(gpu, modules, VERTEX)?, Shader::find(gpu, modules, FRAGMENT)?);
    let stages = [vertex.stage(vk::ShaderStageFlags::VERTEX), fragment.stage(vk::ShaderStageFlags::FRAGMENT)];

    let float4 = memory::format(Format::Rgba32Float);
    let given = (0..).zip(&draw.attributes).filter(|(_, words)| !words.is_empty());
    let (bindings, attributes): (Vec<_>, Vec<_>) = given
        .map(|(location, _)| {
            let stride = size_of::<[f32; 4]>() as u32;
            (
                vk::VertexInputBindingDescription::default().binding(location).stride(stride),
                vk::VertexInputAttributeDescription { location, binding: location, format: float4, offset: 0 },
            )
        })
        .unzip();
    let input = vk::PipelineVertexInputStateCreateInfo::default()
        .vertex_binding_descriptions(&bindings)
        .vertex_attribute_descriptions(&attributes);
    let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(vk::PrimitiveTopology::TRIANGLE_LIST);

    let [width, height] = draw.size;
    let viewports = [vk::Viewport::default().width(width as f32).height(height as f32).max_depth(1.0)];
    let scissors = [vk::Extent2D { width, height }.into()];
    let viewport = vk::PipelineViewportStateCreateInfo::default().viewports(&viewports).scissors(&scissors);
    let rasterization = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
    let samples = vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(vk::SampleCountFlags::TYPE_1);

    let depth = vk::PipelineDepthStencilStateCreateInfo::default()
        .depth_test_enable(true)
        .depth_write_enable(true)
        .depth_compare_op(vk::CompareOp::LESS_OR_EQUAL);
    let overwrite = vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA);
    let (blends, formats) = (vec![overwrite; draw.targets], vec![memory::format(COLOR); draw.targets]);
    let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&blends);
    let mut rendering = vk::PipelineRenderingCreateInfo::default()
        .color_attachment_formats(&formats)
        .depth_attachment_format(memory::format(Format::Depth32));

    let description = vk::GraphicsPipelineCreateInfo::default()
        .stages(&stages)
        .vertex_input_state(&input)
        .input_assembly_state(&assembly)
        .viewport_state(&viewport)
        .rasterization_state(&rasterization)
        .multisample_state(&samples)
        .depth_stencil_state(&depth)
        .color_blend_state(&blend)
        .layout(layout)
        .push_next(&mut rendering);
    let pipelines = unsafe { gpu.device.create_graphics_pipelines(vk::PipelineCache::null(), &[description], None) };
    Ok(pipelines.map_err(|(_, error)| error)?[0])
}

struct Shader {
    module: vk::ShaderModule,
    entry_point: CString,
}

impl Shader {
    /// The first entry point of this execution model.
    fn find(gpu: &Gpu, modules: &[PathBuf], model: u32) -> Result<Self> {
        for path in modules {
            let code = ash::util::read_spv(&mut std::fs::File::open(path)?)?;
            if let Some(entry_point) = entry_point(&code, model) {
                let description = vk::ShaderModuleCreateInfo::default().code(&code);
                return Ok(Self {
                    module: unsafe { gpu.device.create_shader_module(&description, None) }?,
                    entry_point,
                });
            }
        }
        Err(format!("no entry point has the execution model {model}").into())
    }

    fn stage(&self, stage: vk::ShaderStageFlags) -> vk::PipelineShaderStageCreateInfo<'_> {
        vk::PipelineShaderStageCreateInfo::default().stage(stage).module(self.module).name(&self.entry_point)
    }
}

fn entry_point(code: &[u32], model: u32) -> Option<CString> {
    const HEADER_WORDS: usize = 5;
    const OP_ENTRY_POINT: u32 = 15;
    let mut rest = code.get(HEADER_WORDS..)?;
    while *rest.first()? & 0xFFFF != OP_ENTRY_POINT || *rest.get(1)? != model {
        rest = rest.get((rest[0] >> 16).max(1) as usize..)?;
    }
    let name = rest.get(3..)?.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0);
    CString::new(name.collect::<Vec<_>>()).ok()
}
