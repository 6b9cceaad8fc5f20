// The rules on how a module is delivered. The core's rules start once there are words to read.
#pragma once

#include "engine/diagnostics/rule.h"

namespace spvet::input {

inline constexpr Rule kAssemblySyntax{.code = "assembly-syntax",
                                      .group = Group::essential,
                                      .spec = "spvet's assembly syntax",
                                      .message = "the text does not assemble: {0}",
                                      .help = "Correct the text at that place."};

inline constexpr Rule kNumberListSyntax{
    .code = "number-list-syntax",
    .group = Group::essential,
    .spec = "spvet's text input",
    .message = "the list of numbers cannot be read: {0}",
    .help = "List one module's words, or its bytes, in hexadecimal or decimal."};

inline constexpr Rule kArchiveEntryDamaged{
    .code = "archive-entry-damaged",
    .group = Group::essential,
    .spec = "Fossilize's archive format",
    .message = "the archive's entry is damaged: {0}",
    .help = "Copy or record the archive again. Its other entries are still checked."};

inline constexpr Rule kHexText{
    .code = "hex-text",
    .group = Group::strict,
    .spec = "SPIR-V 2.3, Physical Layout",
    .message = "the file is named as a binary module but holds hex text, which no driver can load",
    .help = "Write the compiler's binary output to it, or rename it."};

inline constexpr const Rule* kRules[] = {&kAssemblySyntax, &kNumberListSyntax,
                                         &kArchiveEntryDamaged, &kHexText};

}  // namespace spvet::input
