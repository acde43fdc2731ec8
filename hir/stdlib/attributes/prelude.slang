// What the declarations of a dialect's prelude say about themselves. On a namespace, the first three
// apply to all that its block holds.

/// Gives the versions and extensions that have this declaration: in all stages, or in `stages`.
attribute_syntax [__available(requirement : String, stages : String = "")] : AvailableAttribute;

/// Gives the stages that have this declaration.
attribute_syntax [__stages(stages : String)] : StagesAttribute;

/// Makes each vector of one component in the signature of this function a scalar.
attribute_syntax [__scalars_as_vectors] : ScalarsAsVectorsAttribute;

/// Marks an output of a mesh shader that has one element for each primitive.
attribute_syntax [__per_primitive] : PerPrimitiveAttribute;

/// Marks an input or output that a patch has only once.
attribute_syntax [__per_patch] : PerPatchAttribute;
