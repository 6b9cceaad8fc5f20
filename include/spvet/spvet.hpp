// Owning C++17 handles for spvet.h, which documents each call. A failed creation throws nothing:
// the handle is then false, and `status()` says why.
#ifndef SPVET_SPVET_HPP
#define SPVET_SPVET_HPP

#include <spvet/spvet.h>

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace spvet {
inline namespace v1 {

// A C structure with its size set and every other field at its default.
template <class Struct>
struct Sized : Struct {
  Sized() : Struct{} { this->struct_size = sizeof(Struct); }
};

using Options = Sized<spvet_options>;
using Host = Sized<spvet_host>;
using DeviceInfo = Sized<spvet_device_info>;
using Diagnostic = Sized<spvet_diagnostic>;
using CacheStats = Sized<spvet_cache_stats>;
using EntryPoint = Sized<spvet_entry_point>;
using Pipeline = Sized<spvet_pipeline>;
using Fingerprint = std::array<uint8_t, SPVET_FINGERPRINT_SIZE>;

inline Fingerprint fingerprint() {
  Fingerprint bytes{};
  spvet_fingerprint(bytes.data());
  return bytes;
}

template <class Object, void (*kDestroy)(Object*)>
class Handle {
 public:
  explicit operator bool() const { return object_ != nullptr; }
  spvet_status status() const { return status_; }
  Object* get() const { return object_.get(); }

 protected:
  template <class Create, class... Arguments>
  explicit Handle(Create create, Arguments... arguments) {
    Object* made = nullptr;
    status_ = create(arguments..., &made);
    object_.reset(made);
  }

  std::vector<uint8_t> blob_from(spvet_status (*write)(const Object*, void*, size_t*)) const {
    size_t size = 0;
    write(get(), nullptr, &size);
    std::vector<uint8_t> blob(size);
    write(get(), blob.data(), &size);
    blob.resize(size);
    return blob;
  }

 private:
  struct Destroy {
    void operator()(Object* object) const { kDestroy(object); }
  };

  std::unique_ptr<Object, Destroy> object_;
  spvet_status status_;
};

class Cache : public Handle<spvet_cache, spvet_cache_destroy> {
 public:
  explicit Cache(size_t size, const spvet_host& host = Host())
      : Handle(spvet_cache_create, size, &host) {}

  spvet_status import_blob(const void* data, size_t size) {
    return spvet_cache_import(get(), data, size);
  }

  std::vector<uint8_t> export_blob() const { return blob_from(spvet_cache_export); }

  CacheStats stats() const {
    CacheStats found;
    spvet_cache_get_stats(get(), &found);
    return found;
  }
};

class Device : public Handle<spvet_device, spvet_device_destroy> {
 public:
  explicit Device(const spvet_device_info& info, const spvet_host& host = Host())
      : Handle(spvet_device_create, &info, &host) {}

  spvet_status fill_options(spvet_options& options) const {
    return spvet_device_fill_options(get(), &options);
  }
};

class Validator : public Handle<spvet_validator, spvet_validator_destroy> {
 public:
  explicit Validator(const spvet_options& options = Options(), const spvet_host& host = Host())
      : Handle(spvet_validator_create, &options, &host) {}

  spvet_status set_options(const spvet_options& options) {
    return spvet_validator_set_options(get(), &options);
  }
  void set_cache(spvet_cache* cache) { spvet_validator_set_cache(get(), cache); }
  void trim(size_t keep) { spvet_validator_trim(get(), keep); }

  [[nodiscard]] spvet_result validate(const void* code, size_t size) {
    return spvet_validate(get(), code, size);
  }
  [[nodiscard]] spvet_result validate(const void* code, size_t size, const void* digest,
                                      size_t digest_size) {
    return spvet_validate_with_digest(get(), code, size, digest, digest_size);
  }
  [[nodiscard]] spvet_result validate_specialized(const void* code, size_t size,
                                                  const spvet_specialization* values) {
    return spvet_validate_specialized(get(), code, size, values);
  }
  [[nodiscard]] spvet_result validate_specialized(const void* code, size_t size,
                                                  const spvet_specialization* values,
                                                  const void* digest, size_t digest_size) {
    return spvet_validate_specialized_with_digest(get(), code, size, values, digest, digest_size);
  }
  [[nodiscard]] spvet_result summarize(const void* code, size_t size,
                                       const spvet_specialization* values = nullptr) {
    return spvet_summarize(get(), code, size, values);
  }
  [[nodiscard]] spvet_result check_pipeline(const spvet_pipeline& pipeline) {
    return spvet_check_pipeline(get(), &pipeline);
  }
  bool hit_cache() const { return spvet_validator_hit_cache(get()) != 0; }

  size_t diagnostic_count() const { return spvet_diagnostic_count(get()); }

  // Its `rule` is null for a bad index.
  Diagnostic diagnostic(size_t index) const {
    Diagnostic found;
    spvet_diagnostic_get(get(), index, &found);
    return found;
  }

  std::string message(size_t index) const { return text_from(spvet_diagnostic_message, index); }
  std::string note(size_t index) const { return text_from(spvet_diagnostic_note, index); }
  std::string help(size_t index) const { return text_from(spvet_diagnostic_help, index); }
  std::string named_message(size_t index) {
    return text_from(spvet_diagnostic_named_message, index);
  }

  // Its line is 0 if there is none.
  spvet_source source(size_t index) {
    spvet_source place{};
    place.struct_size = sizeof place;
    spvet_diagnostic_source(get(), index, &place);
    return place;
  }

  Fingerprint fingerprint() const {
    Fingerprint bytes{};
    spvet_validator_fingerprint(get(), bytes.data());
    return bytes;
  }

 private:
  template <class Write>
  std::string text_from(Write write, size_t index) const {
    std::string text(write(get(), index, nullptr, 0), '\0');
    write(get(), index, text.data(), text.size() + 1);
    return text;
  }
};

class Summary : public Handle<spvet_summary, spvet_summary_destroy> {
 public:
  // Of the module that it has just summarized.
  explicit Summary(const Validator& validator, const spvet_host& host = Host())
      : Handle(spvet_summary_create, validator.get(), &host) {}
  Summary(const void* blob, size_t size, const spvet_host& host = Host())
      : Handle(spvet_summary_import, blob, size, &host) {}

  std::vector<uint8_t> export_blob() const { return blob_from(spvet_summary_export); }

  size_t entry_count() const { return spvet_summary_entry_count(get()); }

  // Both give zeros for a bad index.
  EntryPoint entry(size_t index) const {
    EntryPoint found;
    spvet_summary_get_entry(get(), index, &found);
    return found;
  }
  spvet_binding binding(size_t entry_index, size_t index) const {
    spvet_binding found{};
    spvet_summary_get_binding(get(), entry_index, index, &found);
    return found;
  }
};

}  // namespace v1
}  // namespace spvet

#endif  // SPVET_SPVET_HPP
