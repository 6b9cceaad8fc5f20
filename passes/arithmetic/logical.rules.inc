SPVET_RULE(select_condition, "select-condition", .spec = "SPIR-V 3.3.15, OpSelect",
           .message = "a condition of type {0} cannot choose between values of type {1}",
           .help =
               "Give the condition one Boolean for each component. From SPIR-V 1.4 on, a single "
               "Boolean may choose the whole value.")

SPVET_SIGNATURE((Op::Any, Op::All), kBool.scalar(), kBool.vector())
SPVET_SIGNATURE((Op::IsNan, Op::IsInf, Op::IsFinite, Op::IsNormal, Op::SignBitSet), kBool,
                like_result(kFloat))
SPVET_SIGNATURE((Op::FOrdEqual, Op::FUnordEqual, Op::FOrdNotEqual, Op::FUnordNotEqual,
                 Op::FOrdLessThan, Op::FUnordLessThan, Op::FOrdGreaterThan, Op::FUnordGreaterThan,
                 Op::FOrdLessThanEqual, Op::FUnordLessThanEqual, Op::FOrdGreaterThanEqual,
                 Op::FUnordGreaterThanEqual, Op::LessOrGreater, Op::Ordered, Op::Unordered),
                kBool, like_result(kFloat), same_as(0))
SPVET_SIGNATURE((Op::LogicalEqual, Op::LogicalNotEqual, Op::LogicalOr, Op::LogicalAnd), kBool,
                kResultType, kResultType)
SPVET_SIGNATURE((Op::LogicalNot), kBool, kResultType)
SPVET_ON(check_integer_comparison, Op::IEqual, Op::INotEqual, Op::UGreaterThan,
         Op::UGreaterThanEqual, Op::ULessThan, Op::ULessThanEqual, Op::SGreaterThan,
         Op::SGreaterThanEqual, Op::SLessThan, Op::SLessThanEqual)
SPVET_ON(check_select, Op::Select)
