// GCC 12 writes a std::filesystem::path as UTF-8, but reads one in the C locale, which msvcrt.dll
// cannot set to UTF-8. The linker puts this function in the place of the one that does the reading.
#include <locale>

#include "library/platform/windows/system.h"

// A malformed byte becomes U+FFFD, so a name from a module cannot make a constructor throw.
extern "C" std::codecvt_base::result SPVET_WIDEN(const void* /*facet*/, std::mbstate_t& /*state*/,
                                                 const char* from, const char* from_end,
                                                 const char*& from_next, wchar_t* to,
                                                 wchar_t* to_end, wchar_t*& to_next) {
  const int count = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                        static_cast<int>(to_end - to));
  from_next = count == 0 ? from : from_end;
  to_next = to + count;
  return from_next == from_end ? std::codecvt_base::ok : std::codecvt_base::error;
}
