SPVET_RULE(debug_line_out_of_range, "debug-line-out-of-range",
           .spec = "NonSemantic.Shader.DebugInfo, Line and Columns index",
           .message = "{op} names line {0}, but the text of {1} ends with line {2}",
           .help = "Embed the text that the lines were counted in, or give DebugSource no text.")
SPVET_RULE(debug_column_out_of_range, "debug-column-out-of-range",
           .spec = "NonSemantic.Shader.DebugInfo, Line and Columns index",
           .message = "{op} names column {0}, but line {1} of {2} ends at column {3}",
           .help = "Count columns in bytes from 1, or give 0 if the column is unknown.")
SPVET_RULE(debug_range_reversed, "debug-range-reversed",
           .spec = "NonSemantic.Shader.DebugInfo, DebugLine",
           .message = "{op} starts at {0} {1} and ends before that, at {0} {2}",
           .help = "Swap the two operands. For a single position, make them equal.")
SPVET_RULE(debug_source_continues_nothing, "debug-source-continues-nothing",
           .spec = "NonSemantic.Shader.DebugInfo, DebugSourceContinued",
           .message = "the instruction before this {op} holds no source text",
           .help = "Put it right after a DebugSource with text, or after another continuation.")
SPVET_RULE(debug_position_outside_later_source, "debug-position-outside-later-source",
           .group = Group::strict, .spec = "NonSemantic.Shader.DebugInfo, Line and Columns index",
           .message = "{op} names line {0}, column {1}, which is outside the text of {2}",
           .help = "Embed the text that the position was counted in, or give DebugSource no text.")
