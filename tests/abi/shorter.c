/* Corridor with the shortest descriptor that is allowed. A host that reads past it finds rubbish.
 */
#include "v1/gamehost.h"

#include <stddef.h>
#include <string.h>

const gh_game* corridor_game(void);

const gh_game* gamehost_game(void) {
    static gh_game descriptor;
    memset(&descriptor, 0xff, sizeof descriptor);
    memcpy(&descriptor, corridor_game(), offsetof(gh_game, summary));
    descriptor.size = offsetof(gh_game, summary);
    return &descriptor;
}
