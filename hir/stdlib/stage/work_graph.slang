// The nodes of work graphs and the records that pass between them.

// One record of a node, or several.
interface __INodeRecord {}

/// The record that launched this grid.
[__opaque]
struct DispatchNodeInputRecord<T> : __INodeRecord
{
    /// The record.
    T Get();
}

/// The record that launched this thread.
[__opaque]
struct ThreadNodeInputRecord<T> : __INodeRecord
{
    /// The record.
    T Get();
}

/// The record that launched this grid, which may be changed.
[__opaque]
struct RWDispatchNodeInputRecord<T> : __INodeRecord
{
    /// The record.
    Ptr<T> Get();

    /// Whether this group is the last to finish with the record.
    bool FinishedCrossGroupSharing();
}

/// The record that launched this thread, which may be changed.
[__opaque]
struct RWThreadNodeInputRecord<T> : __INodeRecord
{
    /// The record.
    Ptr<T> Get();
}

/// The records that were gathered for this group.
[__opaque]
struct GroupNodeInputRecords<T> : __INodeRecord
{
    /// The number of records.
    uint Count();

    /// The record at `index`.
    T Get(uint index = 0);

    /// The record at `index`.
    __subscript(uint index) -> T { get; }
}

/// The records that were gathered for this group, which may be changed.
[__opaque]
struct RWGroupNodeInputRecords<T> : __INodeRecord
{
    /// The number of records.
    uint Count();

    /// The record at `index`.
    Ptr<T> Get(uint index = 0);

    /// The record at `index`.
    __subscript(uint index) -> T { [nonmutating] ref; }
}

/// Launches that carry no data.
[__opaque]
struct EmptyNodeInput
{
    /// The number of records.
    uint Count();
}

/// Records that this thread fills in for another node.
[__opaque]
struct ThreadNodeOutputRecords<T> : __INodeRecord
{
    /// The record at `index`.
    Ptr<T> Get(uint index = 0);

    /// The record at `index`.
    __subscript(uint index) -> T { [nonmutating] ref; }

    /// Sends the records on.
    void OutputComplete();
}

/// Records that this group fills in for another node.
[__opaque]
struct GroupNodeOutputRecords<T> : __INodeRecord
{
    /// The record at `index`.
    Ptr<T> Get(uint index = 0);

    /// The record at `index`.
    __subscript(uint index) -> T { [nonmutating] ref; }

    /// Sends the records on.
    void OutputComplete();
}

/// A connection to another node.
[__opaque]
struct NodeOutput<T>
{
    /// Whether a node is connected here.
    bool IsValid();

    /// Makes room for `count` records from this thread.
    ThreadNodeOutputRecords<T> GetThreadNodeOutputRecords(uint count);

    /// Makes room for `count` records from this group.
    GroupNodeOutputRecords<T> GetGroupNodeOutputRecords(uint count);
}

/// A connection to another node that carries no data.
[__opaque]
struct EmptyNodeOutput
{
    /// Whether a node is connected here.
    bool IsValid();

    /// Sends `count` launches from this thread.
    void ThreadIncrementOutputCount(uint count);

    /// Sends `count` launches from this group.
    void GroupIncrementOutputCount(uint count);
}

/// Connections to an array of nodes.
[__opaque]
struct NodeOutputArray<T>
{
    /// The connection at `index`.
    __subscript(uint index) -> NodeOutput<T> { get; }
}

/// Connections to an array of nodes.
[__opaque]
struct EmptyNodeOutputArray
{
    /// The connection at `index`.
    __subscript(uint index) -> EmptyNodeOutput { get; }
}

/// How many more times this node may launch itself.
uint GetRemainingRecursionLevels();

/// How records launch this node: "broadcasting", "coalescing" or "thread".
attribute_syntax [NodeLaunch(mode : String)] : NodeLaunchAttribute;

/// The name by which this node is connected.
attribute_syntax [NodeID(name : String, index : int = 0)] : NodeIDAttribute;

/// Lets the application send records to this node.
attribute_syntax [NodeIsProgramEntry] : NodeIsProgramEntryAttribute;

/// The number of groups that each record launches.
attribute_syntax [NodeDispatchGrid(x : int, y : int, z : int)] : NodeDispatchGridAttribute;

/// The most groups that a record may ask for.
attribute_syntax [NodeMaxDispatchGrid(x : int, y : int, z : int)] : NodeMaxDispatchGridAttribute;

/// How many times this node may launch itself.
attribute_syntax [NodeMaxRecursionDepth(depth : int)] : NodeMaxRecursionDepthAttribute;

/// The entry of the local root table that this node uses.
attribute_syntax [NodeLocalRootArgumentsTableIndex(
    index : int)] : NodeLocalRootArgumentsTableIndexAttribute;

/// The most records in this input or output.
attribute_syntax [MaxRecords(count : int)] : MaxRecordsAttribute;

/// The number of nodes behind this output.
attribute_syntax [NodeArraySize(count : int)] : NodeArraySizeAttribute;

/// Lets nodes behind this output be missing.
attribute_syntax [AllowSparseNodes] : AllowSparseNodesAttribute;

/// Lets this output lead to any number of nodes, some of them missing.
attribute_syntax [UnboundedSparseNodes] : UnboundedSparseNodesAttribute;

/// This output counts its records against the limit of the parameter that is named.
attribute_syntax [MaxRecordsSharedWith] : MaxRecordsSharedWithAttribute;

/// This node is launched with the input of another.
attribute_syntax [NodeShareInputOf(name : String, index : int = 0)] : NodeShareInputOfAttribute;

/// Lets the groups that share this record find out which of them finishes last.
attribute_syntax [NodeTrackRWInputSharing] : NodeTrackRWInputSharingAttribute;

/// The most records that reach this node for each record that enters the graph.
attribute_syntax [NodeMaxInputRecordsPerGraphEntryRecord(count : int, isShared : bool)]
    : NodeMaxInputRecordsPerGraphEntryRecordAttribute;
