// The compiled part of fmt, for a host that has the C++ library linked in. The system's shared fmt
// would load the shared C++ library after all, and few systems have a static fmt.
//
// This keeps each function that the shared fmt would export. Should a version of fmt need another,
// the linker takes that from the shared one, and the host only starts more slowly.
#undef FMT_SHARED
#define FMT_HEADER_ONLY
#define FMT_API __attribute__((used))
#include <fmt/format.h>

#if FMT_VERSION < 110000
template std::locale fmt::detail::locale_ref::get<std::locale>() const;
#endif
