// Attributes of functions and types.

/// What a user-defined attribute may be put on.
enum _AttributeTargets
{
    /// Structs.
    Struct = 1,
    /// Variables and fields.
    Var = 2,
    /// Functions.
    Function = 4,
    /// Parameters.
    Param = 8,
}

/// Lets this method change `this`.
__attributeTarget(FunctionDeclBase)
attribute_syntax [mutating] : MutatingAttribute;

/// Says that this accessor leaves `this` as it is.
__attributeTarget(AccessorDecl)
attribute_syntax [nonmutating] : NonmutatingAttribute;

/// Passes `this` by read-only reference.
__attributeTarget(FunctionDeclBase)
attribute_syntax [constref] : ConstrefAttribute;

/// Passes `this` by reference.
__attributeTarget(FunctionDeclBase)
attribute_syntax [__ref] : RefAttribute;

/// Inlines every call before the target sees it.
__attributeTarget(FunctionDeclBase)
attribute_syntax [ForceInline] : ForceInlineAttribute;

/// Inlines every call before any other pass.
__attributeTarget(FunctionDeclBase)
attribute_syntax [__unsafeForceInlineEarly] : UnsafeForceInlineEarlyAttribute;

/// Asks the target's compiler to keep this function separate.
__attributeTarget(FunctionDeclBase)
attribute_syntax [noinline] : NoinlineAttribute;

/// Keeps this function separate although it takes references.
__attributeTarget(FunctionDeclBase)
attribute_syntax [noRefInline] : NoRefInlineAttribute;

/// Makes it a mistake to ignore this function's result.
__attributeTarget(FunctionDeclBase)
attribute_syntax [NoDiscard] : NoDiscardAttribute;

/// Says that the result may differ between threads.
__attributeTarget(FunctionDeclBase)
attribute_syntax [NonUniformReturn] : NonUniformReturnAttribute;

/// Promises that this function neither reads nor writes memory.
__attributeTarget(FunctionDeclBase)
attribute_syntax [__readNone] : ReadNoneAttribute;

/// Promises that this function writes nothing but its `out` parameters.
__attributeTarget(FunctionDeclBase)
attribute_syntax [__NoSideEffect] : NoSideEffectAttribute;

/// Among overloads that fit equally well, the highest rank wins.
attribute_syntax [OverloadRank(rank : int)] : OverloadRankAttribute;

/// Warns with `message` wherever this is used.
attribute_syntax [deprecated(message : String)] : DeprecatedAttribute;

/// From this language version on, a use is an error with `message`.
attribute_syntax [RemovedSince(version : int, message : String)] : RemovedSinceAttribute;

/// Silences the named warning for this declaration.
attribute_syntax [allow(diagnostic : String)] : AllowAttribute;

/// The capabilities that a target needs in order to use this.
attribute_syntax [require(capabilities)] : RequireAttribute;

/// Numbers the cases 1, 2, 4 and so on.
__attributeTarget(EnumDecl)
attribute_syntax [Flags] : FlagsAttribute;

/// Makes the cases visible without the enum's name.
__attributeTarget(EnumDecl)
attribute_syntax [UnscopedEnum] : UnscopedEnumAttribute;

/// The most bytes that a value of this interface takes under dynamic dispatch.
__attributeTarget(InterfaceDecl)
attribute_syntax [anyValueSize(size : int)] : AnyValueSizeAttribute;

/// Always specialises uses of this interface.
__attributeTarget(InterfaceDecl)
attribute_syntax [Specialize] : SpecializeAttribute;

/// Lets other modules inherit from this.
attribute_syntax [open] : OpenAttribute;

/// Stops other modules from inheriting from this.
attribute_syntax [sealed] : SealedAttribute;

/// Marks a declaration that the compiler knows.
attribute_syntax [builtin] : BuiltinAttribute;

/// Tells the compiler which of its own declarations this is.
attribute_syntax [KnownBuiltin(name : int)] : KnownBuiltinAttribute;

/// Makes importing this module need `-experimental-feature`.
attribute_syntax [ExperimentalModule] : ExperimentalModuleAttribute;

/// Forbids copies of this type.
__attributeTarget(AggTypeDecl)
attribute_syntax [__NonCopyableType] : NonCopyableTypeAttribute;

/// Makes this struct an attribute for declarations of the kind `target`.
__attributeTarget(StructDecl)
attribute_syntax [__AttributeUsage(target : _AttributeTargets)] : AttributeUsageAttribute;

/// Leaves this library function to the named operation of the code generator.
attribute_syntax [__primitive(name : String)] : PrimitiveAttribute;

/// Marks a library type that the target provides.
__attributeTarget(AggTypeDecl)
attribute_syntax [__opaque] : OpaqueAttribute;

/// Marks a library type whose globals describe the pipeline, and so are no shader parameters.
__attributeTarget(AggTypeDecl)
attribute_syntax [__description] : DescriptionAttribute;
