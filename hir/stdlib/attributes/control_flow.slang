// Hints on loops and branches.

/// Asks the target's compiler to unroll this loop, `count` times or fully.
__attributeTarget(LoopStmt)
attribute_syntax [unroll(count : int = 0)] : UnrollAttribute;

/// Unrolls this loop before the target sees it. It must end within `count` iterations, if given.
__attributeTarget(LoopStmt)
attribute_syntax [ForceUnroll(count : int = 0)] : ForceUnrollAttribute;

/// Asks the target's compiler to keep this loop rolled.
__attributeTarget(LoopStmt)
attribute_syntax [loop] : LoopAttribute;

/// Asks the target's compiler to spend less time on this loop.
__attributeTarget(LoopStmt)
attribute_syntax [fastopt] : FastoptAttribute;

/// Lets this loop's exit depend on what is read from a writable resource.
__attributeTarget(LoopStmt)
attribute_syntax [allow_uav_condition] : AllowUavConditionAttribute;

/// Promises that this loop runs at most `count` times, which reverse differentiation needs.
__attributeTarget(LoopStmt)
attribute_syntax [MaxIters(count : int)] : MaxItersAttribute;

/// Asks for a real branch, so that only the chosen side runs.
__attributeTarget(Stmt)
attribute_syntax [branch] : BranchAttribute;

/// Asks for both sides to be evaluated and one result chosen.
__attributeTarget(IfStmt)
attribute_syntax [flatten] : FlattenAttribute;

/// Asks for a real `switch` in the target.
__attributeTarget(SwitchStmt)
attribute_syntax [forcecase] : ForcecaseAttribute;

/// Asks for each case to be a subroutine.
__attributeTarget(SwitchStmt)
attribute_syntax [call] : CallAttribute;
