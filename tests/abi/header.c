/* The C header alone, with each of its macros in use. The tests compile this as C and as C++. */
#include <gamehost/gamehost.h>

GH_EXPORT const gh_game* gamehost_game(void) {
    static const gh_text id = GH_TEXT("header");
    static gh_game descriptor;
    descriptor.abi = GH_ABI;
    descriptor.id = id;
    return &descriptor;
}
