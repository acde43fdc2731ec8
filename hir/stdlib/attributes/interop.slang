// Attributes for working with other languages and tools.

/// Makes a call to this function the SPIR-V instruction `op`, from `set` if given.
__attributeTarget(FunctionDeclBase)
attribute_syntax [vk_spirv_instruction(op : int, set : String = "")] : VkSpirvInstructionAttribute;

/// Says that this function needs SPIR-V 1.3.
__attributeTarget(FunctionDeclBase)
attribute_syntax [spv_target_env_1_3] : SpvTargetEnv13Attribute;

/// Adds `prelude` to the generated source for `target`.
attribute_syntax [RequirePrelude(target, prelude : String)] : RequirePreludeAttribute;

/// Says that the generated HLSL needs NVAPI's header.
attribute_syntax [__requiresNVAPI] : RequiresNVAPIAttribute;

/// Marks a declaration that another module defines.
attribute_syntax [__extern] : ExternAttribute;

/// Prints a call where its result is used, never through a variable.
attribute_syntax [__AlwaysFoldIntoUseSiteAttribute] : AlwaysFoldIntoUseSiteAttributeAttribute;

/// Says that this argument must be an input of the stage.
attribute_syntax [__GLSLRequireShaderInputParameter(
    parameterNumber : int)] : GLSLRequireShaderInputParameterAttribute;

/// Makes this variable a ray payload.
attribute_syntax [__vulkanRayPayload(location : int = -1)] : VulkanRayPayloadAttribute;

/// Makes this variable the data of a callable shader.
attribute_syntax [__vulkanCallablePayload(location : int = -1)] : VulkanCallablePayloadAttribute;

/// Makes this variable the attributes of a hit.
attribute_syntax [__vulkanHitAttributes] : VulkanHitAttributesAttribute;

/// Makes this variable the attributes of a hit object.
attribute_syntax [__vulkanHitObjectAttributes(
    location : int = -1)] : VulkanHitObjectAttributesAttribute;

/// Makes this a COM interface with the identifier `guid`.
__attributeTarget(InterfaceDecl)
attribute_syntax [COM(guid : String)] : COMAttribute;

/// Loads this function from a shared library.
__attributeTarget(FunctionDeclBase)
attribute_syntax [DllImport(modulePath : String, name : String = "")] : DllImportAttribute;

/// Exports this function from the shared library.
__attributeTarget(FunctionDeclBase)
attribute_syntax [DllExport] : DllExportAttribute;

/// Makes this function a CUDA kernel.
__attributeTarget(FunctionDeclBase)
attribute_syntax [CudaKernel] : CudaKernelAttribute;

/// Another spelling of `CudaKernel`.
__attributeTarget(FunctionDeclBase)
attribute_syntax [CUDAKernel] : CUDAKernelAttribute;

/// Makes this a CUDA host function.
__attributeTarget(FunctionDeclBase)
attribute_syntax [CudaHost] : CudaHostAttribute;

/// Another spelling of `CudaHost`.
__attributeTarget(FunctionDeclBase)
attribute_syntax [CUDAHost] : CUDAHostAttribute;

/// Exports this as a CUDA device function.
__attributeTarget(FunctionDeclBase)
attribute_syntax [CudaDeviceExport] : CudaDeviceExportAttribute;

/// Another spelling of `CudaDeviceExport`.
__attributeTarget(FunctionDeclBase)
attribute_syntax [CUDADeviceExport] : CUDADeviceExportAttribute;

/// Makes this host function callable from PyTorch.
__attributeTarget(FunctionDeclBase)
attribute_syntax [TorchEntryPoint] : TorchEntryPointAttribute;

/// Generates the Python binding of this kernel.
__attributeTarget(FunctionDeclBase)
attribute_syntax [AutoPyBindCUDA] : AutoPyBindCUDAAttribute;

/// Makes this type visible to Python as `name`.
attribute_syntax [PyExport(name : String)] : PyExportAttribute;
