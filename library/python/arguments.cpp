#include "library/python/arguments.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "library/python/options_key.h"
#include "tools/cli/printable.h"
#include "tools/cli/suggestion.h"

namespace spvet::python {
namespace {

constexpr std::string_view kConfigKeyword = "config";
constexpr std::string_view kMaxErrorsKeyword = "max_errors";
constexpr size_t kMostRemembered = 64;

nb::object owned(PyObject* result) {
  if (result == nullptr) nb::raise_python_error();
  return nb::steal(result);
}

[[noreturn]] void refuse_type(std::string_view what, const char* expected, nb::handle given) {
  const std::string message =
      std::string(what) + " must be " + expected + ", not " + nb::inst_name(given).c_str();
  throw nb::type_error(message.c_str());
}

std::string_view view_of(nb::handle bytes) {
  return {PyBytes_AS_STRING(bytes.ptr()), static_cast<size_t>(PyBytes_GET_SIZE(bytes.ptr()))};
}

bool is_text(nb::handle value) { return PyUnicode_Check(value.ptr()) != 0; }
bool is_buffer(nb::handle value) {
  return !is_text(value) && PyObject_CheckBuffer(value.ptr()) != 0;
}

std::string path_of(nb::handle path, std::string_view what, const char* expected = "a path") {
  if (!is_text(path) && !nb::hasattr(path, "__fspath__")) refuse_type(what, expected, path);
  PyObject* encoded = nullptr;
  if (PyUnicode_FSConverter(path.ptr(), static_cast<void*>(&encoded)) == 0)
    nb::raise_python_error();
  return std::string(view_of(nb::steal(encoded)));
}

void refuse_if_too_large(size_t size) {
  if (size <= platform::kLargestFile) return;
  throw cli::BadValue("the buffer exceeds the limit of " + std::to_string(platform::kLargestFile) +
                      " bytes");
}

// In the order of its items, whatever its strides are.
std::string copy_of(nb::handle buffer) {
  Py_buffer view;
  if (PyObject_GetBuffer(buffer.ptr(), &view, PyBUF_FULL_RO) != 0) nb::raise_python_error();
  const std::unique_ptr<Py_buffer, void (*)(Py_buffer*)> release(&view, PyBuffer_Release);
  refuse_if_too_large(view.len);
  std::string copy(view.len, '\0');
  if (PyBuffer_ToContiguous(copy.data(), &view, view.len, 'C') != 0) nb::raise_python_error();
  return copy;
}

std::string written(nb::handle value) { return std::string(utf8_of(nb::str(value))); }

// As a flag would be given it.
std::string text_of(nb::handle value, std::string_view keyword) {
  if (is_text(value)) return std::string(utf8_of(value));
  if (PyBool_Check(value.ptr()) || PyIndex_Check(value.ptr()) == 0)
    refuse_type(keyword, "a str or an int", value);
  return written(owned(PyNumber_Index(value.ptr())));
}

std::string truth_of(nb::handle value, std::string_view keyword) {
  if (!PyBool_Check(value.ptr())) refuse_type(keyword, "True or False", value);
  return value.ptr() == Py_True ? "true" : "false";
}

std::string constant_of(nb::handle value) {
  constexpr std::string_view kWhat = "a value in specialize";
  if (PyBool_Check(value.ptr())) return truth_of(value, kWhat);
  if (is_text(value) || PyIndex_Check(value.ptr()) != 0) return text_of(value, kWhat);
  if (PyNumber_Check(value.ptr()) == 0) refuse_type(kWhat, "a number or a bool", value);
  return written(owned(PyNumber_Float(value.ptr())));
}

// Takes a collection's items one by one, and anything else as it is.
template <class Take>
void for_each_value(nb::handle value, Take take) {
  if (!PyList_Check(value.ptr()) && !PyTuple_Check(value.ptr()) && !PyAnySet_Check(value.ptr()))
    return take(value);
  for (const nb::handle item : value) take(item);
}

using Keywords = std::map<std::string, const cli::Setting*, std::less<>>;

const Keywords& settings_by_keyword() {
  static const Keywords kAll = [] {
    Keywords all;
    for (const cli::Setting& setting : cli::all_settings()) {
      std::string keyword = setting.name;
      std::ranges::replace(keyword, '-', '_');
      all[keyword] = &setting;
    }
    return all;
  }();
  return kAll;
}

const cli::Setting& setting_named(std::string_view keyword, Purpose purpose) {
  const auto found = settings_by_keyword().find(keyword);
  const auto refuse = [&](const char* before, const std::string& after) {
    throw nb::type_error((before + cli::printable(keyword) + "'" + after).c_str());
  };
  if (found == settings_by_keyword().end())
    refuse("unknown option '", cli::suggestion(keyword, option_keywords()));
  const cli::Setting& setting = *found->second;
  if (purpose == Purpose::needs && setting.describes_device)
    refuse("needs() takes no '", ": it finds what a device must offer");
  if (purpose == Purpose::reflection && setting.name == cli::kDeviceSetting)
    refuse("reflect() takes no '", "");
  return setting;
}

class RequestReader {
 public:
  Request request;
  bool rests_on_file = false;

  void add(std::string_view keyword, nb::handle value) {
    if (keyword != kConfigKeyword && keyword != kMaxErrorsKeyword) {
      const cli::Setting& setting = setting_named(keyword, request.purpose);
      if (!value.is_none()) add(setting, keyword, value);
    } else if (keyword == kConfigKeyword && !value.is_none()) {
      request.config = path_of(value, keyword);
      if (request.config.empty() || request.config == platform::kStandardStream)
        throw cli::BadValue("config must name a file");
      rests_on_file = true;
    } else if (!value.is_none()) {
      add_max_errors(text_of(value, keyword));
    }
  }

 private:
  void add(const cli::Setting& setting, std::string_view keyword, nb::handle value) {
    const auto add_flag = [&](std::string text) {
      request.flags.emplace_back(&setting, std::move(text));
    };
    if (setting.placeholder == nullptr) return add_flag(truth_of(value, keyword));
    if (setting.name == cli::kDeviceSetting) return add_devices(value);
    if (setting.name != cli::kSpecializeSetting)
      return for_each_value(value, [&](nb::handle item) { add_flag(text_of(item, keyword)); });
    if (!PyDict_Check(value.ptr()) && !nb::hasattr(value, "items"))
      refuse_type(keyword, "a mapping", value);
    for (const nb::handle item : owned(PyMapping_Items(value.ptr())))
      add_flag(text_of(item[0], "a key in specialize") + "=" + constant_of(item[1]));
  }

  void add_devices(nb::handle value) {
    for_each_value(value, [&](nb::handle item) {
      const bool is_loaded = is_device(item);
      rests_on_file |= !is_loaded;
      request.devices.push_back(is_loaded ? nb::inst_ptr<Device>(item)->loaded
                                          : device_of(item, nb::none()).loaded);
    });
    // A search for profiles that found none must not turn into a pass.
    if (request.devices.empty()) throw cli::BadValue("device: the list is empty");
  }

  void add_max_errors(const std::string& text) {
    try {
      request.max_errors = cli::parse_number(text);
    } catch (const cli::BadValue& problem) {
      throw cli::BadValue(std::string(kMaxErrorsKeyword) + ": " + problem.what());
    }
  }
};

}  // namespace

std::string_view utf8_of(nb::handle text) {
  Py_ssize_t size = 0;
  const char* start = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (start == nullptr) nb::raise_python_error();
  return {start, static_cast<size_t>(size)};
}

bool is_device(nb::handle value) { return nb::isinstance<Device>(value) && nb::inst_ready(value); }

Source source_of(nb::handle module, nb::handle name) {
  if (!is_buffer(module))
    return {path_of(module, "a module", "a bytes-like object or a path"), true};
  Source source{name.is_none() ? "<bytes>" : path_of(name, "name")};
  if (PyBytes_CheckExact(module.ptr())) {
    source.borrowed = view_of(module);
    refuse_if_too_large(source.borrowed.size());
  } else {
    source.copied = copy_of(module);
  }
  return source;
}

Device device_of(nb::handle source, nb::handle profile) {
  if (!profile.is_none() && !is_text(profile)) refuse_type("profile", "a str", profile);
  const std::string chosen(profile.is_none() ? "" : utf8_of(profile));
  LoadedDevices loaded;
  if (is_buffer(source)) {
    loaded.all = {cli::read_device("<bytes>", copy_of(source), chosen)};
  } else {
    loaded.spelling = path_of(source, "a device", "a name, a path or a bytes-like object") +
                      (chosen.empty() ? "" : "#" + chosen);
    loaded.all = cli::load_devices(loaded.spelling);
  }
  return {std::make_shared<const LoadedDevices>(std::move(loaded))};
}

std::shared_ptr<const Choices> choices_of(const nb::dict& options, Purpose purpose) {
  static std::unordered_map<std::string, std::shared_ptr<const Choices>> remembered;
  static OptionsKey key;
  const bool has_key = key.make(options, purpose);
  const auto known = has_key ? remembered.find(key.bytes()) : remembered.end();
  if (known != remembered.end()) return known->second;

  // Reading may run Python's code, and so another call.
  std::string own_key = key.bytes();
  RequestReader reader{{purpose}};
  for (const auto [keyword, value] : options) reader.add(utf8_of(keyword), value);
  auto choices = std::make_shared<const Choices>(std::move(reader.request));
  if (remembered.size() == kMostRemembered) remembered.clear();
  if (has_key && !reader.rests_on_file) remembered.emplace(std::move(own_key), choices);
  return choices;
}

std::vector<std::string> option_keywords() {
  std::vector<std::string> all{std::string(kConfigKeyword), std::string(kMaxErrorsKeyword)};
  for (const auto& [keyword, setting] : settings_by_keyword()) all.push_back(keyword);
  return all;
}

nb::str decoded(std::string_view path) {
  return nb::steal<nb::str>(
      owned(PyUnicode_DecodeFSDefaultAndSize(path.data(), static_cast<Py_ssize_t>(path.size())))
          .release());
}

}  // namespace spvet::python
