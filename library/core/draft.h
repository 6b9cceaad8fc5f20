// Text in the caller's buffer, as snprintf leaves it.
#pragma once

#include <algorithm>
#include <string_view>

namespace spvet::api {

class Draft {
 public:
  Draft(char* buffer, size_t size)
      : text_(size != 0 ? buffer : nullptr), room_(text_ != nullptr ? size - 1 : 0) {}

  void append(std::string_view piece) {
    if (length_ < room_)
      std::copy_n(piece.data(), std::min(piece.size(), room_ - length_), text_ + length_);
    length_ += piece.size();
  }
  size_t finish() {
    if (text_ != nullptr) text_[std::min(length_, room_)] = '\0';
    return length_;
  }

 private:
  char* text_;
  size_t room_;
  size_t length_ = 0;
};

}  // namespace spvet::api
