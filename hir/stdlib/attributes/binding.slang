// Where parameters are bound.

/// The Vulkan binding and descriptor set of this parameter.
attribute_syntax [vk_binding(binding : int, set : int = 0)] : VkBindingAttribute;

/// Another spelling of `vk::binding`.
attribute_syntax [gl_binding(binding : int, set : int = 0)] : GlBindingAttribute;

/// The Vulkan location of this input or output.
attribute_syntax [vk_location(location : int)] : VkLocationAttribute;

/// Which source of dual-source blending this output is.
attribute_syntax [vk_index(index : int)] : VkIndexAttribute;

/// The offset of this field in bytes, for Vulkan.
attribute_syntax [vk_offset(offset : int)] : VkOffsetAttribute;

/// Makes this parameter a push constant.
attribute_syntax [vk_push_constant] : VkPushConstantAttribute;

/// Another spelling of `vk::push_constant`.
attribute_syntax [push_constant] : PushConstantAttribute;

/// Reads this buffer from the shader binding table's record.
attribute_syntax [vk_shader_record] : VkShaderRecordAttribute;

/// Another spelling of `vk::shader_record`.
attribute_syntax [shader_record] : ShaderRecordAttribute;

/// Makes this a specialisation constant with the number `id`.
attribute_syntax [vk_constant_id(id : int)] : VkConstantIdAttribute;

/// Makes this a specialisation constant with the next free number.
attribute_syntax [vk_specialization_constant] : VkSpecializationConstantAttribute;

/// Another spelling of `vk::specialization_constant`.
attribute_syntax [SpecializationConstant] : SpecializationConstantAttribute;

/// The attachment that this subpass input reads.
attribute_syntax [vk_input_attachment_index(index : int)] : VkInputAttachmentIndexAttribute;

/// The format of this storage image's texels, such as "rgba16f".
attribute_syntax [vk_image_format(format : String)] : VkImageFormatAttribute;

/// Another spelling of `vk::image_format`.
attribute_syntax [format(format : String)] : FormatAttribute;

/// Says that other pointers may reach the same memory.
attribute_syntax [vk_aliased_pointer] : VkAliasedPointerAttribute;

/// Promises that no other pointer reaches the same memory.
attribute_syntax [vk_restrict_pointer] : VkRestrictPointerAttribute;

/// Keeps an array of arrays of resources as it is declared.
attribute_syntax [disable_array_flattening] : DisableArrayFlatteningAttribute;

/// Marks a ray payload whose fields say which stages read and write them.
__attributeTarget(StructDecl)
attribute_syntax [raypayload] : RaypayloadAttribute;
