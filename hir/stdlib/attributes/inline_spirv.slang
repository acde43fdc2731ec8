// HLSL's inline SPIR-V. Each number is one from the SPIR-V specification.

/// Makes this function one instruction, of the core or of the extended `set`.
attribute_syntax [vk_ext_instruction(opcode : int, set : String = "")] : VkExtInstructionAttribute;

/// Declares a capability wherever this is used.
attribute_syntax [vk_ext_capability(capability : int)] : VkExtCapabilityAttribute;

/// Declares an extension wherever this is used.
attribute_syntax [vk_ext_extension(name : String)] : VkExtExtensionAttribute;

/// Gives this entry point an execution mode that has no operands.
__attributeTarget(FuncDecl)
attribute_syntax [vk_spvexecutionmode(mode : int)] : VkSpvexecutionmodeAttribute;

/// Passes this parameter of an instruction as a literal number.
attribute_syntax [vk_ext_literal] : VkExtLiteralAttribute;

/// Passes this parameter as a pointer to its argument.
attribute_syntax [vk_ext_reference] : VkExtReferenceAttribute;

/// Makes this `static const` variable a built-in input.
__attributeTarget(Var)
attribute_syntax [vk_ext_builtin_input(builtIn : int)] : VkExtBuiltinInputAttribute;

/// Makes this `static` variable a built-in output.
__attributeTarget(Var)
attribute_syntax [vk_ext_builtin_output(builtIn : int)] : VkExtBuiltinOutputAttribute;

/// Adds a decoration, whose literal operands follow.
attribute_syntax [vk_ext_decorate(decoration : int)] : VkExtDecorateAttribute;

/// Adds a decoration whose operands are constants.
attribute_syntax [vk_ext_decorate_id(decoration : int)] : VkExtDecorateIdAttribute;

/// Adds a decoration whose operands are strings.
attribute_syntax [vk_ext_decorate_string(decoration : int)] : VkExtDecorateStringAttribute;

/// The storage class of this variable.
attribute_syntax [vk_ext_storage_class(storageClass : int)] : VkExtStorageClassAttribute;

/// Makes a call of this function define the type `vk::ext_type<id>`.
attribute_syntax [vk_ext_type_def(id : int, opcode : int)] : VkExtTypeDefAttribute;
