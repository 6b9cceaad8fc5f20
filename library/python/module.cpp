// spvet._native. spvet/_native.pyi describes it.
#include <spvet/spvet.h>

#include <chrono>
#include <thread>

#include "engine/base/compiler.h"
#include "library/core/internal/engine.h"
#include "library/python/arguments.h"
#include "tools/cli/printable.h"

namespace spvet::python {
namespace {

// A batch ends at either, which bounds the copies and the wait for Ctrl-C.
constexpr size_t kBatchModules = 4096;
constexpr size_t kBatchBytes = size_t{64} << 20;

// Before 3.14, Python unwinds a daemon thread that wants the GIL at exit, which aborts the process
// in nanobind's frames. This holds the thread instead, as later releases do.
SPVET_NOINLINE void take_gil(PyThreadState* state) {
  struct Hold {
    bool is_unwinding = true;
    ~Hold() {
      if (!is_unwinding) return;
      for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  } hold;
  PyEval_RestoreThread(state);
  hold.is_unwinding = false;
}

// Not with a guard, whose destructor could not let that unwinding begin.
template <class Work>
auto without_gil(Work work) {
  decltype(work()) result;
  std::exception_ptr failure;
  PyThreadState* state = PyEval_SaveThread();
  try {
    result = work();
  } catch (...) {
    failure = std::current_exception();
  }
  take_gil(state);
  if (failure) std::rethrow_exception(failure);
  return result;
}

void warn_of_unknown_constants(const cli::KeysFound& keys) {
  for (const auto& [key, is_found] : keys) {
    if (is_found) continue;
    const std::string text =
        "no module has the specialization constant '" + cli::printable(key) + "'";
    if (PyErr_WarnEx(PyExc_UserWarning, text.c_str(), 2) != 0) nb::raise_python_error();
  }
}

nb::object text_or_none(std::string_view text) {
  return text.empty() ? nb::none() : nb::object(nb::str(text.data(), text.size()));
}

nb::tuple as_tuple(const Source& source, const Answer& answer) {
  return nb::make_tuple(decoded(source.name),
                        text_or_none(answer.target == nullptr ? "" : answer.target),
                        text_or_none(answer.report), text_or_none(answer.lines));
}

template <Purpose kPurpose>
nb::tuple answer_one(nb::handle module, nb::handle name, const nb::dict& options) {
  const std::shared_ptr<const Choices> choices = choices_of(options, kPurpose);
  const Source source = source_of(module, name);
  if (source.is_file && !name.is_none())
    throw nb::type_error("name is for a bytes-like object; a file has its own");
  const Answer answer = without_gil([&] { return check_module(source, *choices); });
  warn_of_unknown_constants(answer.keys_found);
  return as_tuple(source, answer);
}

nb::list answer_many(nb::handle modules, uint32_t jobs, const nb::dict& options) {
  const std::shared_ptr<const Choices> choices = choices_of(options, Purpose::validation);
  nb::list all;
  cli::KeysFound keys;
  std::vector<Source> batch;
  std::vector<nb::object> lenders;
  size_t bytes = 0;
  const auto finish_batch = [&] {
    const std::vector<Answer> answers =
        without_gil([&] { return check_batch(batch, *choices, jobs); });
    for (size_t index = 0; index < answers.size(); ++index) {
      if (answers[index].failure) std::rethrow_exception(answers[index].failure);
      for (const auto& [key, is_found] : answers[index].keys_found) keys[key] |= is_found;
      all.append(as_tuple(batch[index], answers[index]));
    }
    batch.clear();
    lenders.clear();
    bytes = 0;
    if (PyErr_CheckSignals() != 0) nb::raise_python_error();
  };
  for (const nb::handle module : modules) {
    lenders.push_back(nb::borrow(module));
    bytes += batch.emplace_back(source_of(module, nb::none())).bytes().size();
    if (batch.size() == kBatchModules || bytes >= kBatchBytes) finish_batch();
  }
  finish_batch();
  warn_of_unknown_constants(keys);
  return all;
}

nb::tuple answer_pipeline(const nb::tuple& modules, const nb::tuple& names, nb::handle description,
                          const nb::dict& options) {
  const std::shared_ptr<const Choices> choices = choices_of(options, Purpose::validation);
  std::vector<Source> sources;
  for (const nb::handle module : modules)
    sources.push_back(source_of(module, nb::object(names[sources.size()])));
  std::optional<std::string> line;
  if (!description.is_none()) line = nb::cast<const char*>(description);
  const Answer answer = without_gil([&] { return check_pipeline(sources, line, *choices); });
  warn_of_unknown_constants(answer.keys_found);
  return as_tuple(sources.front(), answer);
}

// The benchmark's yardstick, which must run the very same code.
void repeat_in_c(const nb::bytes& module, const char* target, uint32_t count) {
  cli::Settings settings;
  settings.options.target = cli::parse_target(target);
  const api::ValidatorHandle validator = api::create_validator(settings.options_with_levels());
  for (uint32_t turn = 0; turn < count; ++turn)
    spvet_validate(validator.get(), module.c_str(), module.size());
}

void raise_os_error(const std::system_error& error, const nb::object& path) {
  const bool has_path = !path.is_none() && error.code() != std::errc::file_too_large;
  const nb::str text = decoded(has_path ? error.code().message() : error.what());
  const nb::object raised = nb::handle(PyExc_OSError)(error.code().value(), text, path);
  PyErr_SetObject(raised.type().ptr(), raised.ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const UnreadableFile& error) {
    raise_os_error(error, decoded(error.path));
  } catch (const std::system_error& error) {
    raise_os_error(error, nb::none());
  } catch (const std::runtime_error& error) {
    PyErr_SetObject(PyExc_ValueError, decoded(error.what()).ptr());
  }
}

nb::list list_of(const std::vector<std::string>& texts) {
  nb::list all;
  for (const std::string& text : texts) all.append(decoded(text));
  return all;
}

nb::list names_of(const Device& device) {
  nb::list all;
  for (const cli::SharedDevice& one : device.loaded->all) all.append(decoded(one->name));
  return all;
}

void define(nb::module_& native) {
  // Daemon threads and the caller's globals may outlive the interpreter.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(translate);
  const auto any = [] { return nb::arg().none(); };
  native.attr("version") = spvet_version();
  nb::class_<Device>(native, "Device", "What --device takes, or a profile's bytes, loaded once.")
      .def(
          "__init__",
          [](Device* self, nb::handle source, nb::handle profile) {
            new (self) Device(device_of(source, profile));
          },
          nb::arg("source").none(), nb::arg("profile") = nb::none())
      .def_prop_ro("names", names_of, "The name of each device. A folder may give several.")
      .def("__repr__",
           [](const Device& self) { return nb::str("<spvet.Device {}>").format(names_of(self)); });
  native.def("validate", answer_one<Purpose::validation>, any(), any(), nb::arg());
  native.def("needs", answer_one<Purpose::needs>, any(), any(), nb::arg());
  native.def("reflect", answer_one<Purpose::reflection>, any(), any(), nb::arg());
  native.def("validate_many", answer_many, any(), nb::arg(), nb::arg());
  native.def("check_pipeline", answer_pipeline, nb::arg(), nb::arg(), any(), nb::arg());
  native.def("option_keywords", [] { return list_of(option_keywords()); });
  native.def("repeat_in_c", repeat_in_c);
}

}  // namespace
}  // namespace spvet::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro's
NB_MODULE(_native, native) { spvet::python::define(native); }
