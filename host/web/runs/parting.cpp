#include "web/runs/parting.hpp"

#include "web/http/message.hpp"

#include <array>

namespace host::web {
namespace {

struct Closure {
    const char* name;
    CloseCode code;
};

Closure closure_for(Parting::Reason reason) {
    constexpr std::array closures{
        Closure{"restart", CloseCode::going_away}, Closure{"idle", CloseCode::going_away},
        Closure{"away", CloseCode::going_away},    Closure{"over", CloseCode::normal},
        Closure{"fault", CloseCode::failed},       Closure{"refused", CloseCode::normal}};
    return closures.at(static_cast<std::size_t>(reason));
}

}  // namespace

void part_with_page(Socket& page, const Parting& parting) {
    const Closure closure = closure_for(parting.reason);
    Json message{{"type", "closed"}, {"reason", closure.name}, {"message", parting.message}};
    if (parting.score_id) {
        message["score_id"] = *parting.score_id;
    }
    page.send(to_shared_message(message));
    page.close(closure.code, closure.name);
}

void part_with_bot(Socket& bot, const Parting& parting) {
    bot.close(closure_for(parting.reason).code, parting.message);
}

}  // namespace host::web
