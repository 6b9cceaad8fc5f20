// Usage: export_device_cases FOLDER
// Writes each corpus case that has a device as a module and a profile, and prints a line of JSON
// about it, so that another validator can be asked.
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

#include "tests/support/corpus.h"
#include "tools/input/profile_writer.h"

int main(int count, char** arguments) try {
  if (count != 2) return 2;
  size_t number = 0;
  for (const spvet::test::Case& one : spvet::test::all_cases()) {
    if (one.device == nullptr) continue;
    const std::string stem = std::string(arguments[1]) + '/' + std::to_string(number++);
    std::ofstream(stem + ".spv", std::ios::binary)
        .write(reinterpret_cast<const char*>(one.bytes().data()), std::ssize(one.bytes()));
    std::ofstream(stem + ".json") << spvet::input::write_profile(
        one.device->device(), {"VP_SPVET_case", "Case", one.name});
    nlohmann::json constants = nlohmann::json::object();
    for (const spvet::SpecValue& value : one.command.options.specialization) {
      constants[std::to_string(value.id)] = value.bits;
    }
    std::cout << nlohmann::json{{"name", one.name},
                                {"stem", stem},
                                {"constants", constants},
                                {"expected", one.expected},
                                {"layer", one.layer_reports}}
              << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
