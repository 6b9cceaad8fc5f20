#include "tests/corpus/builtin_cases.h"

#include "passes/builtins/mesh_table.h"
#include "tests/corpus/builtin_shader.h"

namespace spvet::test {
namespace {

using enum ExecutionModel;
using enum StorageClass;
using Holder = BuiltInShader::Holder;

void add(std::vector<Case>& cases, const BuiltInShader& shader, Line line,
         const std::string& comment) {
  const std::string name =
      grammar::table(OperandKind::BuiltIn).find(raw(shader.row->builtin))->name();
  cases.push_back(parse_cases(name + " (generated)" + comment, shader.source(line, comment)).at(0));
}

void add_valid(std::vector<Case>& cases, const BuiltInShader& shader) {
  add(cases, shader, Line::use, "");
}

void add_faulty(std::vector<Case>& cases, const BuiltInShader& shader, Line line,
                const std::string& code, Vuid vuid) {
  const std::string number = as_expected(vuid);
  add(cases, shader, line, " ; error: " + code + number);
}

template <class Field>
BuiltInShader with(BuiltInShader shader, Field BuiltInShader::*field, Field value) {
  shader.*field = value;
  return shader;
}

BuiltInShader shader_in(ExecutionModel stage, const BuiltInRow& row) {
  const bool is_input = row.may_be_input && !row.as_input.stages.has_any(stage);
  BuiltInShader shader{.row = &row, .stage = stage, .storage = is_input ? Input : Output};
  shader.is_per_primitive = stage == MeshEXT && row.typing == Typing::per_primitive;
  for (const MeshIndicesRow& indices : kMeshIndices) {
    if (indices.builtin == row.builtin) shader.topology = indices.topology;
  }
  return shader;
}

void add_storage_faults(std::vector<Case>& cases, const BuiltInShader& valid) {
  const BuiltInRow& row = *valid.row;
  const auto add_in = [&](StorageClass storage) {
    BuiltInShader shader = with(valid, &BuiltInShader::storage, storage);
    // Only an output may be PerPrimitiveEXT, and only a used variable must be.
    if (valid.is_per_primitive) shader.is_per_primitive = shader.is_used = false;
    add_faulty(cases, shader, Line::definition, "builtin-storage", row.storage_vuid);
  };
  // In the other stages, the opposite direction would break a second rule.
  constexpr Stages kGraphics = Stages{Vertex, Geometry, Fragment} | stages::kTessellation;
  if (row.may_be_input != row.may_be_output && kGraphics.has_any(valid.stage))
    add_in(row.may_be_input ? Output : Input);
  // Patch, which these need, would be a second fault on a private variable.
  if (!is_one_of(row.builtin, BuiltIn::TessLevelInner, BuiltIn::TessLevelOuter)) add_in(Private);

  for (const auto& [ban, storage] : {std::pair{row.as_input, Input}, {row.as_output, Output}}) {
    if (ban.stages.empty()) continue;
    const BuiltInShader allowed = shader_in(ban.stages.first(), row);
    add_valid(cases, allowed);
    add_faulty(cases, with(allowed, &BuiltInShader::storage, storage), Line::use,
               "builtin-direction", ban.vuid);
  }
}

void add_row(std::vector<Case>& cases, const BuiltInRow& row) {
  // Some built-ins of all stages come with a capability that is not for vertex shaders.
  const BuiltInShader valid =
      shader_in(row.stages.has_any(Fragment) ? Fragment : row.stages.first(), row);
  add_valid(cases, valid);
  if (const Stages others = Stages::all() - row.stages; !others.empty())
    add_faulty(cases, shader_in(others.first(), row), Line::use, "wrong-stage", row.stage_vuid);
  // WorkgroupSize is a constant.
  if (row.builtin != BuiltIn::WorkgroupSize) add_storage_faults(cases, valid);
  if (valid.is_per_primitive) return;  // its type is left to add_mesh_attribute
  add_faulty(cases, with(valid, &BuiltInShader::has_wrong_type, true),
             row.typing == Typing::per_vertex ? Line::use : Line::definition, "builtin-type",
             row.type_vuid);
}

void add_wrong_length(std::vector<Case>& cases, const BuiltInShader& valid, Line line, Vuid vuid) {
  add_faulty(cases, with(valid, &BuiltInShader::length, valid.length + 1), line,
             "builtin-array-length", vuid);
}

void add_mesh_attribute(std::vector<Case>& cases, const MeshAttributeRow& row) {
  const BuiltInShader array =
      with(shader_in(MeshEXT, *find_builtin_row(row.builtin)), &BuiltInShader::storage, Output);
  add_valid(cases, array);
  add_faulty(cases, with(array, &BuiltInShader::has_wrong_type, true), Line::definition,
             "builtin-type", row.type);
  add_faulty(cases, with(array, &BuiltInShader::is_per_primitive, false), Line::definition,
             "builtin-decoration-missing", row.per_primitive);
  add_wrong_length(cases, array, Line::definition, row.length);

  const BuiltInShader blocks = with(array, &BuiltInShader::holder, Holder::block);
  add_valid(cases, blocks);
  add_wrong_length(cases, blocks, Line::block, row.block_length);
  add_faulty(cases, with(array, &BuiltInShader::holder, Holder::plain_struct), Line::block,
             "builtin-struct-not-block", row.type);
}

void add_mesh_indices(std::vector<Case>& cases, const MeshIndicesRow& row) {
  const BuiltInShader valid = shader_in(MeshEXT, *find_builtin_row(row.builtin));
  add_wrong_length(cases, valid, Line::definition, row.length);
  for (const MeshIndicesRow& other : kMeshIndices) {
    if (other.topology == row.topology) continue;
    add_faulty(cases, with(valid, &BuiltInShader::topology, other.topology), Line::definition,
               "builtin-mode-missing", row.wrong_topology);
  }
}

}  // namespace

std::vector<Case> builtin_cases() {
  std::vector<Case> cases;
  for (const grammar::Entry& builtin : grammar::table(OperandKind::BuiltIn).entries()) {
    if (const BuiltInRow* row = find_builtin_row(BuiltIn{builtin.value})) add_row(cases, *row);
  }
  for (const MeshAttributeRow& row : kMeshAttributes) add_mesh_attribute(cases, row);
  for (const MeshIndicesRow& row : kMeshIndices) add_mesh_indices(cases, row);
  return cases;
}

}  // namespace spvet::test
