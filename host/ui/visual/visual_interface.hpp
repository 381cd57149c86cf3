// The one interface that every surface shows.
#pragma once

#include "ui/interface.hpp"
#include "ui/visual/surface.hpp"

#include <memory>

namespace host::ui::visual {

std::unique_ptr<Interface> make_interface(std::unique_ptr<Surface> surface);

}  // namespace host::ui::visual
