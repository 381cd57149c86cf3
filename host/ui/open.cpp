#include "core/error.hpp"
#include "ui/interface.hpp"
#include "ui/json/json.hpp"
#include "ui/plain/plain.hpp"

namespace host::ui {

std::unique_ptr<Interface> open_interface(Kind kind, const Installation& /*installation*/) {
    if (kind == Kind::json) {
        return std::make_unique<JsonInterface>();
    }
    return std::make_unique<PlainInterface>();
}

}  // namespace host::ui
