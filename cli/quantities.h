#ifndef CHECKROOK_CLI_QUANTITIES_H_
#define CHECKROOK_CLI_QUANTITIES_H_

#include <cstdint>
#include <string>

namespace checkrook {

// "327.6 MB", in powers of ten.
std::string SizeInWords(int64_t bytes);
// "4.2 s", "3 min 05 s".
std::string TimeInWords(double seconds);

}  // namespace checkrook

#endif  // CHECKROOK_CLI_QUANTITIES_H_
