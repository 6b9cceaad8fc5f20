// Sends reports to the application's VK_EXT_debug_utils messengers, or else to standard error.
#pragma once

#include <vulkan/vulkan.h>

#include <map>
#include <mutex>
#include <string>

namespace spvet::layer {

class Messengers {
 public:
  void add(VkDebugUtilsMessengerEXT handle, const VkDebugUtilsMessengerCreateInfoEXT& info);
  void remove(VkDebugUtilsMessengerEXT handle);

  // `id` is a VUID or a rule's code.
  void report(bool is_error, const char* id, const std::string& text) const;

 private:
  mutable std::mutex mutex_;
  std::map<VkDebugUtilsMessengerEXT, VkDebugUtilsMessengerCreateInfoEXT> listeners_;
};

// One line of ASCII, with a `?` for any other byte and for the end of a command to a CI service.
std::string printable(std::string text);

// About the layer itself, not about the application. The text is made printable.
void log_line(const std::string& text);

}  // namespace spvet::layer
