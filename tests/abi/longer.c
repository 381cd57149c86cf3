/* Corridor as a far later SDK might build it: the descriptor and each option have more fields. */
#include <gamehost/gamehost.h>

#include <string.h>

const gh_game* corridor_game(void);

const gh_game* gamehost_game(void) {
    static struct {
        gh_game known;
        char later[1024];
    } descriptor;
    static struct {
        gh_option known;
        char later[1024];
    } options[3];
    memset(&descriptor, 0xff, sizeof descriptor);
    memset(options, 0xff, sizeof options);

    memset(&descriptor.known, 0, sizeof descriptor.known);
    memcpy(&descriptor.known, corridor_game(), corridor_game()->size);
    for (uint32_t index = 0; index < descriptor.known.option_count; ++index) {
        options[index].known = descriptor.known.options[index];
        options[index].known.size = sizeof options[index];
    }
    descriptor.known.size = sizeof descriptor;
    descriptor.known.options = &options[0].known;
    return &descriptor.known;
}
