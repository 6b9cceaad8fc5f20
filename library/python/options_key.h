// Bytes that are the same only for the same options. They are far quicker to make than a request.
#pragma once

#include "library/python/arguments.h"

namespace spvet::python {

class OptionsKey {
 public:
  const std::string& bytes() const { return bytes_; }

  // False unless all values are of Python's own plain types, or devices.
  bool make(const nb::dict& options, Purpose purpose) {
    bytes_.assign(1, static_cast<char>(purpose));
    for (const auto [keyword, value] : options) {
      if (!add_item(keyword) || !add_value(value)) return false;
    }
    return true;
  }

 private:
  template <class Number>
  bool add(char tag, Number number) {
    bytes_ += tag;
    bytes_.append(reinterpret_cast<const char*>(&number), sizeof number);
    return true;
  }

  bool add_value(nb::handle value) {
    PyObject* object = value.ptr();
    bool is_plain = true;
    if (PyDict_CheckExact(object)) {
      add('{', PyDict_Size(object));
      for (const auto [key, item] : nb::borrow<nb::dict>(value))
        is_plain = is_plain && add_item(key) && add_item(item);
    } else if (PyList_CheckExact(object) || PyTuple_CheckExact(object)) {
      const std::span<PyObject*> items(PySequence_Fast_ITEMS(object),
                                       PySequence_Fast_GET_SIZE(object));
      add('[', items.size());
      for (PyObject* item : items) is_plain = is_plain && add_item(item);
    } else {
      is_plain = add_item(value);
    }
    return is_plain;
  }

  bool add_item(nb::handle item) {
    PyObject* object = item.ptr();
    if (PyUnicode_CheckExact(object)) {
      const std::string_view text = utf8_of(item);
      add('s', text.size());
      bytes_ += text;
      return true;
    }
    if (PyLong_CheckExact(object)) {
      int overflow = 0;
      return add('i', PyLong_AsLongLongAndOverflow(object, &overflow)) && overflow == 0;
    }
    if (PyFloat_CheckExact(object)) return add('f', PyFloat_AS_DOUBLE(object));
    if (PyBool_Check(object) || item.is_none())
      return add('o', reinterpret_cast<uintptr_t>(object));
    // The remembered choices hold the devices, so no others get that address.
    return is_device(item) &&
           add('d', reinterpret_cast<uintptr_t>(nb::inst_ptr<Device>(item)->loaded.get()));
  }

  std::string bytes_;
};

}  // namespace spvet::python
