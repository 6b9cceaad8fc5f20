#include "library/layer/messengers.h"

#include <cstdio>

#include "engine/diagnostics/log_commands.h"

namespace spvet::layer {

std::string printable(std::string text) {
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] < ' ' || text[at] > '~' || completes_log_command(text, at)) text[at] = '?';
  }
  return text;
}

void log_line(const std::string& text) {
  std::fprintf(stderr, "spvet: %s\n", printable(text).c_str());
}

void Messengers::add(VkDebugUtilsMessengerEXT handle,
                     const VkDebugUtilsMessengerCreateInfoEXT& info) {
  const std::lock_guard lock(mutex_);
  listeners_[handle] = info;
}

void Messengers::remove(VkDebugUtilsMessengerEXT handle) {
  const std::lock_guard lock(mutex_);
  listeners_.erase(handle);
}

void Messengers::report(bool is_error, const char* id, const std::string& text) const {
  constexpr auto kType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;
  const auto severity = is_error ? VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT
                                 : VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
  const VkDebugUtilsMessengerCallbackDataEXT data{
      .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CALLBACK_DATA_EXT,
      .pMessageIdName = id,
      .pMessage = text.c_str()};
  bool was_heard = false;
  // A callback may not call Vulkan, so it cannot come back for the lock.
  const std::lock_guard lock(mutex_);
  for (const auto& [handle, listener] : listeners_) {
    if ((listener.messageSeverity & severity) == 0 || (listener.messageType & kType) == 0) continue;
    listener.pfnUserCallback(severity, kType, &data, listener.pUserData);
    was_heard = true;
  }
  if (!was_heard) log_line((is_error ? "error: " : "warning: ") + text);
}

}  // namespace spvet::layer
