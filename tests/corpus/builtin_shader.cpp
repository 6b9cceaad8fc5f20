#include "tests/corpus/builtin_shader.h"

#include <set>
#include <sstream>
#include <vector>

#include "engine/grammar/grammar.h"

namespace spvet::test {
namespace {

using Holder = BuiltInShader::Holder;

template <class Enum>
const grammar::Entry& entry_of(OperandKind kind, Enum value) {
  return *grammar::table(kind).find(raw(value));
}

// Declares every capability and extension that may enable the stage or the built-in.
void write_requirements(std::ostream& out, const grammar::Entry& stage,
                        const grammar::Entry& builtin) {
  std::set<Capability> capabilities{Capability::Shader};
  std::set<Extension> extensions;
  for (const grammar::Entry* entry : {&stage, &builtin}) {
    capabilities.insert(entry->capabilities().begin(), entry->capabilities().end());
    extensions.insert(entry->extensions().begin(), entry->extensions().end());
  }
  capabilities.erase(Capability::Kernel);
  for (const Capability capability : capabilities) {
    const grammar::Entry& entry = entry_of(OperandKind::Capability, capability);
    out << "OpCapability " << entry.name() << '\n';
    extensions.insert(entry.extensions().begin(), entry.extensions().end());
  }
  for (const Extension extension : extensions)
    out << "OpExtension \"" << grammar::name(extension) << "\"\n";
}

std::vector<std::string> modes_of(const BuiltInShader& shader) {
  using enum ExecutionModel;
  switch (shader.stage) {
    case TessellationControl:
      return {"OutputVertices 3"};
    case TessellationEvaluation:
      return {"Triangles"};
    case Geometry:
      return {"Triangles", "Invocations 1", "OutputPoints", "OutputVertices 1"};
    case Fragment:
      return {"OriginUpperLeft", "DepthReplacing"};
    case GLCompute:
      return {"LocalSize 1 1 1"};
    case MeshEXT:
      return {"LocalSize 1 1 1", "OutputVertices 3",
              "OutputPrimitivesEXT " + std::to_string(BuiltInShader::kPrimitives),
              entry_of(OperandKind::ExecutionMode, shader.topology).name()};
    default:
      return {};
  }
}

void write_decorations(std::ostream& out, const BuiltInShader& shader, const char* builtin) {
  const char* decorate =
      shader.holder == Holder::variable ? "OpDecorate %object " : "OpMemberDecorate %block 0 ";
  out << decorate << "BuiltIn " << builtin << '\n';
  if (shader.is_per_primitive) out << decorate << "PerPrimitiveEXT\n";
  if (shader.holder == Holder::block) out << "OpDecorate %block Block\n";
  if (shader.stage == ExecutionModel::Fragment && shader.storage == StorageClass::Input)
    out << decorate << "Flat\n";
  if (is_one_of(shader.row->builtin, BuiltIn::TessLevelInner, BuiltIn::TessLevelOuter))
    out << decorate << "Patch\n";
  if (shader.row->builtin == BuiltIn::RayTmaxKHR) out << decorate << "Volatile\n";
}

std::string scalar_of(const BuiltInShader& shader) {
  const uint8_t scalars = shader.row->type->element.scalars;
  // A matrix holds only floats, so its wrong form lacks a column instead.
  const bool is_swapped = shader.has_wrong_type && shader.row->type->container != Op::TypeMatrix;
  if (scalars == kFloatBit) return is_swapped ? "uint" : "float";
  if (is_swapped) return "float";
  return scalars == kBoolBit ? "bool" : "uint";
}

// Returns the name of the whole object's type.
std::string write_type(std::ostream& out, const BuiltInShader& shader,
                       const std::string& block_comment) {
  const BuiltInType& wanted = *shader.row->type;
  std::string type = '%' + scalar_of(shader);
  const auto wrap = [&](const char* name, const char* opcode, const std::string& rest) {
    out << name << " = " << opcode << ' ' << type << ' ' << rest << '\n';
    type = name;
  };
  if (wanted.element.min_count > 1)
    wrap("%vector", "OpTypeVector", std::to_string(wanted.element.min_count));
  if (wanted.container == Op::TypeMatrix)
    wrap("%matrix", "OpTypeMatrix",
         std::to_string(wanted.length - (shader.has_wrong_type ? 1 : 0)));
  if (shader.holder != Holder::variable) wrap("%block", "OpTypeStruct", block_comment);
  if (wanted.container == Op::TypeArray ||
      (shader.stage == ExecutionModel::MeshEXT && shader.row->typing != Typing::fixed)) {
    out << "%length = OpConstant %uint " << (wanted.length != 0 ? wanted.length : shader.length)
        << '\n';
    wrap("%array", "OpTypeArray", "%length");
  }
  return type;
}

}  // namespace

std::string BuiltInShader::source(Line line, const std::string& comment) const {
  const auto comment_at = [&](Line here) { return here == line ? comment : ""; };
  const grammar::Entry& model = entry_of(OperandKind::ExecutionModel, stage);
  const grammar::Entry& builtin = entry_of(OperandKind::BuiltIn, row->builtin);
  const bool is_constant = row->builtin == BuiltIn::WorkgroupSize;

  std::ostringstream out;
  out << "; flags: --target-env vulkan1.3\n";
  write_requirements(out, model, builtin);
  out << "OpMemoryModel Logical GLSL450\n"
      << "OpEntryPoint " << model.name() << " %main \"main\""
      << (is_constant ? "\n" : " %object\n");
  for (const std::string& mode : modes_of(*this)) out << "OpExecutionMode %main " << mode << '\n';
  write_decorations(out, *this, builtin.name());
  out << "%void = OpTypeVoid\n%fn_void = OpTypeFunction %void\n%bool = OpTypeBool\n"
         "%uint = OpTypeInt 32 0\n%float = OpTypeFloat 32\n"
      << "%primitives = OpConstant %uint " << kPrimitives << '\n';
  const std::string type = write_type(out, *this, comment_at(Line::block));
  if (is_constant) {
    out << "%one = OpConstant %" << scalar_of(*this) << " 1\n"
        << "%object = OpConstantComposite " << type << " %one %one %one";
  } else {
    const char* place = entry_of(OperandKind::StorageClass, storage).name();
    out << "%zero = OpConstantNull " << type << '\n'
        << "%pointer = OpTypePointer " << place << ' ' << type << '\n'
        << "%object = OpVariable %pointer " << place;
  }
  out << comment_at(Line::definition) << "\n; include: main\n";
  if (stage == ExecutionModel::MeshEXT) out << "OpSetMeshOutputsEXT %primitives %primitives\n";
  if (is_used && storage == StorageClass::Output) {
    out << "OpStore %object %zero";
  } else if (is_used) {
    out << "%value = " << (is_constant ? "OpCopyObject " : "OpLoad ") << type << " %object";
  }
  out << comment_at(Line::use) << "\n; include: end\n";
  return out.str();
}

}  // namespace spvet::test
