; Closes a block and its function.
OpReturn
OpFunctionEnd
