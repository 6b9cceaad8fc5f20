// What a check on pipelines is given: the pipeline with its entry points found, and a way to
// report.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

#include "engine/base/vec.h"
#include "engine/device/device.h"
#include "engine/diagnostics/text_writer.h"
#include "engine/pipeline/pipeline.h"
#include "passes/framework/hooks.h"

namespace spvet::pipeline {

// A stage, and the entry point that it names.
struct Shader {
  const Stage* stage;
  uint32_t index;      // among the pipeline's stages
  uint32_t bit;        // 0 if neither the stage nor a summary tells
  const Entry* entry;  // null if the summary is missing, or has no such entry point

  template <class Row>
  std::span<const Row> operator[](Run<Row> run) const {
    return stage->summary[run];
  }
  std::string_view text(Name name) const { return stage->summary.text(name); }
  const Port* find_builtin(const Side& side, BuiltIn builtin) const;

  bool has(Trait trait) const { return entry != nullptr && (*entry)[trait].exists(); }
  // These two only if it has the trait.
  const Mark& operator[](Trait trait) const { return (*entry)[trait]; }
  Site at(Trait trait) const { return at((*entry)[trait].inst); }

  Site at(InstIndex inst) const { return {index, inst}; }
  Site site() const { return {index, entry != nullptr ? entry->inst : InstIndex::none}; }
};

inline void write(const TextWriter& out, const char* text) { out << text; }
inline void write(const TextWriter& out, int64_t number) { out.grouped(number); }
inline void write(const TextWriter& out, device::Key key) { out << row_of(key).name.view(); }
inline void write(const TextWriter& out, const device::Device& device) {
  write(out, static_cast<const char*>(device.name));
}

// Three arguments as one.
template <class First, class Second, class Third>
struct Then {
  First first;
  Second second;
  Third third;

  friend void write(const TextWriter& out, const Then& all) {
    write(out, all.first);
    write(out, all.second);
    write(out, all.third);
  }
};

template <class First, class Second, class Third>
Then(First, Second, Third) -> Then<First, Second, Third>;

// One argument of a message, which a `write(out, value)` of its type puts into words.
class Phrase {
 public:
  template <class T>
  Phrase(const T& value)
      : value_(&value), write_([](const TextWriter& out, const void* of) {
          write(out, *static_cast<const T*>(of));
        }) {}

  void write_to(const TextWriter& out) const { write_(out, value_); }

 private:
  const void* value_;
  void (*write_)(const TextWriter& out, const void* value);
};

// Where a finding points.
struct Sides {
  Sides() = default;
  Sides(Site its_here) : here(its_here) {}
  Sides(Site its_here, Site its_there, const char* its_note)
      : here(its_here), there(its_there), note(its_note) {}

  Site here;
  Site there;
  const char* note = nullptr;  // on `there`, with the message's arguments
};

class PipelineChecker {
 public:
  PipelineChecker(const Pipeline& checked, const Options& chosen, Arena& its_arena);

  const Pipeline& pipeline;
  const Options& options;
  Arena& arena;
  std::span<const Shader> shaders;
  uint32_t stage_bits = 0;
  Kind kind;                          // never automatic
  std::span<const Binding> bindings;  // the layout's, by set and binding

  // The first of one of these stages, or null.
  const Shader* find(uint32_t any_of_stages) const;
  // The same, but null too if it has no entry point.
  const Shader* find_known(uint32_t any_of_stages) const;
  // Whether its stages pass values to each other.
  bool draws() const { return is_one_of(kind, Kind::graphics, Kind::shader_objects); }

  template <class... Args>
  SPVET_COLD void report(const Rule& rule, Vuid vuid, const Sides& sides, const Args&... args) {
    record(rule, vuid, sides, {Phrase(args)...});
  }
  bool wants(const Rule& rule) const;

  // What `check(device)` reports concerns that device alone.
  template <class Check>
  void for_each_device(Check check) {
    device_ = 0;
    for (const device::Device* one : options.devices) {
      check(*one);
      ++device_;
    }
    device_ = Diagnostic::kEveryDevice;
  }

  // By stage and instruction.
  std::span<const Finding> findings();

 private:
  struct Numbered {
    Finding finding;
    uint32_t number;
  };

  void record(const Rule& rule, Vuid vuid, const Sides& sides, std::initializer_list<Phrase> args);
  const char* render(std::string_view pattern, std::initializer_list<Phrase> args);

  Vec<Numbered> found_;
  Vec<char> text_;
  uint16_t device_ = Diagnostic::kEveryDevice;
};

void run_pipeline_checks(PipelineChecker& checker);

}  // namespace spvet::pipeline
