// Attributes of entry points.

/// Makes this function an entry point for `stage`, such as "compute" or "fragment".
__attributeTarget(FuncDecl)
attribute_syntax [shader(stage : String)] : ShaderAttribute;

/// Another spelling of `shader`.
__attributeTarget(FuncDecl)
attribute_syntax [Shader(stage : String)] : ShaderAttribute;

/// The size of a thread group.
__attributeTarget(FuncDecl)
attribute_syntax [numthreads(x : int, y : int = 1, z : int = 1)] : NumthreadsAttribute;

/// Another spelling of `numthreads`.
__attributeTarget(FuncDecl)
attribute_syntax [NumThreads(x : int, y : int = 1, z : int = 1)] : NumThreadsAttribute;

/// The number of lanes in a wave that this shader needs.
__attributeTarget(FuncDecl)
attribute_syntax [WaveSize(numLanes : int)] : WaveSizeAttribute;

/// Runs the depth and stencil tests before this fragment shader.
__attributeTarget(FuncDecl)
attribute_syntax [earlydepthstencil] : EarlydepthstencilAttribute;

/// The most vertices that one invocation of this geometry shader emits.
__attributeTarget(FuncDecl)
attribute_syntax [maxvertexcount(count : int)] : MaxvertexcountAttribute;

/// How many times this geometry shader runs for each primitive.
__attributeTarget(FuncDecl)
attribute_syntax [instance(count : int)] : InstanceAttribute;

/// What is tessellated: "tri", "quad" or "isoline".
__attributeTarget(FuncDecl)
attribute_syntax [domain(domain : String)] : DomainAttribute;

/// How edges are divided: "integer", "fractional_even", "fractional_odd" or "pow2".
__attributeTarget(FuncDecl)
attribute_syntax [partitioning(mode : String)] : PartitioningAttribute;

/// The primitives that this hull or mesh shader makes.
__attributeTarget(FuncDecl)
attribute_syntax [outputtopology(topology : String)] : OutputtopologyAttribute;

/// The number of control points that this hull shader makes.
__attributeTarget(FuncDecl)
attribute_syntax [outputcontrolpoints(count : int)] : OutputcontrolpointsAttribute;

/// The function that computes this hull shader's values for the whole patch.
__attributeTarget(FuncDecl)
attribute_syntax [patchconstantfunc(name : String)] : PatchconstantfuncAttribute;

/// The greatest tessellation factor that this hull shader returns.
__attributeTarget(FuncDecl)
attribute_syntax [maxtessfactor(factor : float)] : MaxtessfactorAttribute;

/// Gives a compute shader derivatives, over 2×2 blocks of threads.
__attributeTarget(FuncDecl)
attribute_syntax [DerivativeGroupQuad] : DerivativeGroupQuadAttribute;

/// Gives a compute shader derivatives, over runs of four threads.
__attributeTarget(FuncDecl)
attribute_syntax [DerivativeGroupLinear] : DerivativeGroupLinearAttribute;

/// Makes diverged threads join again as early as they can.
__attributeTarget(FuncDecl)
attribute_syntax [MaximallyReconverges] : MaximallyReconvergesAttribute;

/// Computes derivatives within each quad, even where quads diverge.
__attributeTarget(FuncDecl)
attribute_syntax [QuadDerivatives] : QuadDerivativesAttribute;

/// Starts helper lanes so that every quad is complete.
__attributeTarget(FuncDecl)
attribute_syntax [RequireFullQuads] : RequireFullQuadsAttribute;

/// Indexes buffers with 64-bit arithmetic.
__attributeTarget(FuncDecl)
attribute_syntax [Shader64BitIndexing] : Shader64BitIndexingAttribute;
