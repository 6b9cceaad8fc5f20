// SPVET_STEP(condition, opcodes...): if the condition holds for `is`, a PlainOperands, the general
// check of the operands would report nothing.
//
// Only opcodes of every version may be listed, and each tests for the capability it needs. Those of
// one row must have the same checks: they share their code, so the jump to it is better predicted.

// Declarations.
SPVET_STEP(is.capability(), Op::Capability)
SPVET_STEP(is.final_string(1), Op::Extension)
SPVET_STEP(is.final_string(1), Op::SourceExtension)
SPVET_STEP(is.final_string(2), Op::ExtInstImport)
SPVET_STEP(is.final_string(2), Op::String)
SPVET_STEP(is.defined_later(1) && is.final_string(2), Op::Name)
SPVET_STEP(is.defined_later(1) && is.final_string(3), Op::MemberName)
SPVET_STEP(is.decoration(), Op::Decorate)
SPVET_STEP(is.annotation(3, OperandKind::Decoration), Op::MemberDecorate)
SPVET_STEP(is.annotation(2, OperandKind::ExecutionMode), Op::ExecutionMode)
SPVET_STEP(is.entry_point(), Op::EntryPoint)
SPVET_STEP(is.words(3) && is.enumerant(1, OperandKind::AddressingModel) &&
               is.enumerant(2, OperandKind::MemoryModel),
           Op::MemoryModel)
SPVET_STEP(is.enumerant(1, OperandKind::SourceLanguage) &&
               (is.words(3) || (is.defined_earlier(3) && (is.words(4) || is.final_string(4)))),
           Op::Source)
SPVET_STEP(is.words(4) && is.defined_by(1, Op::String), Op::Line)
SPVET_STEP(is.words(2), Op::TypeVoid, Op::TypeBool, Op::TypeSampler, Op::Label)
SPVET_STEP(is.words(4), Op::TypeInt)
SPVET_STEP(is.words(3), Op::TypeFloat)
SPVET_STEP(is.words(4) && is.type(2), Op::TypeVector)
SPVET_STEP(is.has(Capability::Matrix) && is.words(4) && is.type(2), Op::TypeMatrix)
SPVET_STEP(is.words(4) && is.type(2) && is.value(3), Op::TypeArray)
SPVET_STEP(is.has(Capability::Shader) && is.words(3) && is.type(2), Op::TypeRuntimeArray)
SPVET_STEP(is.words(3) && is.type(2), Op::TypeSampledImage)
SPVET_STEP(is.words(9) && is.type(2) && is.enumerant(3, OperandKind::Dim) &&
               is.enumerant(8, OperandKind::ImageFormat),
           Op::TypeImage)
SPVET_STEP(is.types_from(2), Op::TypeStruct)
SPVET_STEP(is.types_from(2), Op::TypeFunction)
SPVET_STEP(is.words(4) && is.type(3) && is.enumerant(2, OperandKind::StorageClass), Op::TypePointer)
SPVET_STEP(is.number(), Op::Constant, Op::SpecConstant)
SPVET_STEP(is.words(3) && is.typed(), Op::ConstantNull)
SPVET_STEP(is.typed() && is.values_from(3), Op::ConstantComposite)
SPVET_STEP((is.words(4) || (is.words(5) && is.value(4))) && is.typed() &&
               is.enumerant(3, OperandKind::StorageClass),
           Op::Variable)

// Memory and images.
SPVET_STEP(is.may_log(3) && is.plain_access(4) && is.typed() && is.pointer(3), Op::Load)
SPVET_STEP(is.may_log(1) && is.plain_access(3) && is.value(2) && is.pointer(1), Op::Store)
SPVET_STEP(is.chain(), Op::AccessChain, Op::InBoundsAccessChain)
SPVET_STEP(is.has(Capability::Addresses) && is.chain(), Op::InBoundsPtrAccessChain)
SPVET_STEP(is.has(Capability::Addresses) && is.chain(), Op::PtrAccessChain)
SPVET_STEP(is.computes<2>(), Op::SampledImage)
SPVET_STEP(is.image_access<1>(), Op::ImageSampleImplicitLod)
SPVET_STEP(is.image_access<1>(), Op::ImageSampleExplicitLod)
SPVET_STEP(is.image_access<1>(), Op::ImageFetch)
SPVET_STEP(is.image_access<1>(), Op::ImageRead)
SPVET_STEP(is.image_access<2>(), Op::ImageSampleDrefImplicitLod)
SPVET_STEP(is.image_access<2>(), Op::ImageSampleDrefExplicitLod)
SPVET_STEP(is.words(4) && is.values_from(1), Op::ImageWrite)

// Values.
SPVET_STEP(is.typed() && is.values_from(3), Op::CompositeConstruct)
SPVET_STEP(is.computes_then_literals<1>(), Op::CompositeExtract)
SPVET_STEP(is.computes_then_literals<2>(), Op::CompositeInsert)
SPVET_STEP(is.computes_then_literals<2>(), Op::VectorShuffle)
SPVET_STEP(is.computes<1>(), Op::FNegate)
SPVET_STEP(is.computes<1>(), Op::Bitcast)
SPVET_STEP(is.computes<1>(), Op::LogicalNot)
SPVET_STEP(is.computes<1>(), Op::ConvertFToS, Op::ConvertFToU)
SPVET_STEP(is.computes<1>(), Op::ConvertSToF, Op::ConvertUToF)
SPVET_STEP(is.computes<1>(), Op::UConvert, Op::SConvert)
SPVET_STEP(is.computes<2>(), Op::FAdd, Op::FSub, Op::FMul, Op::FDiv, Op::FMod)
SPVET_STEP(is.computes<2>(), Op::IAdd, Op::ISub, Op::IMul, Op::SDiv, Op::SRem, Op::SMod)
SPVET_STEP(is.computes<2>(), Op::UDiv, Op::UMod)
SPVET_STEP(is.computes<2>(), Op::VectorTimesScalar)
SPVET_STEP(is.computes<2>(), Op::Dot)
SPVET_STEP(is.has(Capability::Matrix) && is.computes<2>(), Op::MatrixTimesVector)
SPVET_STEP(is.has(Capability::Matrix) && is.computes<2>(), Op::VectorTimesMatrix)
SPVET_STEP(is.computes<2>(), Op::BitwiseAnd, Op::BitwiseOr, Op::BitwiseXor)
SPVET_STEP(is.computes<2>(), Op::ShiftLeftLogical, Op::ShiftRightLogical, Op::ShiftRightArithmetic)
SPVET_STEP(is.computes<2>(), Op::LogicalAnd, Op::LogicalOr, Op::LogicalEqual, Op::LogicalNotEqual)
SPVET_STEP(is.computes<2>(), Op::IEqual, Op::INotEqual, Op::ULessThan, Op::SLessThan,
           Op::ULessThanEqual, Op::SLessThanEqual, Op::UGreaterThan, Op::SGreaterThan,
           Op::UGreaterThanEqual, Op::SGreaterThanEqual)
SPVET_STEP(is.computes<2>(), Op::FOrdEqual, Op::FOrdNotEqual, Op::FUnordNotEqual, Op::FOrdLessThan,
           Op::FOrdLessThanEqual, Op::FOrdGreaterThan, Op::FOrdGreaterThanEqual)
SPVET_STEP(is.computes<3>(), Op::Select)
SPVET_STEP(is.extended(), Op::ExtInst)

// Control flow.
SPVET_STEP(is.words(5) && is.typed() && is.at_most(3, 15) && is.type(4), Op::Function)
SPVET_STEP(is.words(3) && is.typed(), Op::FunctionParameter)
SPVET_STEP(is.words(1), Op::FunctionEnd, Op::Unreachable)
SPVET_STEP(is.words(1), Op::Return)
SPVET_STEP(is.words(2) && is.value(1), Op::ReturnValue)
SPVET_STEP(is.typed() && is.function(3) && is.values_from(4), Op::FunctionCall)
SPVET_STEP(is.phi(), Op::Phi)
SPVET_STEP(is.switch_on_word(), Op::Switch)
SPVET_STEP(is.words(2) && is.label(1), Op::Branch)
SPVET_STEP(is.value(1) && is.label(2) && is.label(3), Op::BranchConditional)
SPVET_STEP(is.words(3) && is.label(1) && is.at_most(2, 3), Op::SelectionMerge)
SPVET_STEP(is.words(4) && is.label(1) && is.label(2) && is.at_most(3, 3), Op::LoopMerge)
