// The attributes for Vulkan that only HLSL has.

/// Makes this input or output a Vulkan built-in, such as "PointSize", whatever its semantic.
attribute_syntax [vk_builtin(name : String)] : VkBuiltinAttribute;

/// The binding of this buffer's counter, in the buffer's own descriptor set.
__attributeTarget(Var)
attribute_syntax [vk_counter_binding(binding : int)] : VkCounterBindingAttribute;

/// Joins a texture and a sampler that have the same binding into one descriptor.
__attributeTarget(Var)
attribute_syntax [vk_combinedImageSampler] : VkCombinedImageSamplerAttribute;

/// Another spelling of `vk::shader_record`.
attribute_syntax [vk_shader_record_ext] : VkShaderRecordExtAttribute;

/// Another spelling of `vk::shader_record`.
attribute_syntax [vk_shader_record_nv] : VkShaderRecordNvAttribute;

/// Lets depth and stencil be tested before this fragment shader, and again after it.
__attributeTarget(FuncDecl)
attribute_syntax [vk_early_and_late_tests] : VkEarlyAndLateTestsAttribute;

/// Makes `SV_Coverage` leave out the samples that failed the early tests.
__attributeTarget(FuncDecl)
attribute_syntax [vk_post_depth_coverage] : VkPostDepthCoverageAttribute;

/// Promises that the depth written is the rasteriser's own.
__attributeTarget(FuncDecl)
attribute_syntax [vk_depth_unchanged] : VkDepthUnchangedAttribute;

/// Promises that the stencil reference written for a front face is equal to the pipeline's.
__attributeTarget(FuncDecl)
attribute_syntax [vk_stencil_ref_unchanged_front] : VkStencilRefUnchangedFrontAttribute;

/// Promises that the stencil reference written for a front face is at least the pipeline's.
__attributeTarget(FuncDecl)
attribute_syntax [vk_stencil_ref_greater_equal_front] : VkStencilRefGreaterEqualFrontAttribute;

/// Promises that the stencil reference written for a front face is at most the pipeline's.
__attributeTarget(FuncDecl)
attribute_syntax [vk_stencil_ref_less_equal_front] : VkStencilRefLessEqualFrontAttribute;

/// Promises that the stencil reference written for a back face is equal to the pipeline's.
__attributeTarget(FuncDecl)
attribute_syntax [vk_stencil_ref_unchanged_back] : VkStencilRefUnchangedBackAttribute;

/// Promises that the stencil reference written for a back face is at least the pipeline's.
__attributeTarget(FuncDecl)
attribute_syntax [vk_stencil_ref_greater_equal_back] : VkStencilRefGreaterEqualBackAttribute;

/// Promises that the stencil reference written for a back face is at most the pipeline's.
__attributeTarget(FuncDecl)
attribute_syntax [vk_stencil_ref_less_equal_back] : VkStencilRefLessEqualBackAttribute;
