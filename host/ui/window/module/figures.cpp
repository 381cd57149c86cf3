#include "ui/window/module/figures.hpp"

#include <SDL_surface.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace host::ui::window {
namespace {

/// A pixel as an ARGB word. A layer covers it as far as the edge is past its centre.
Uint32 blend_layers(const std::vector<Layer>& layers, Place place, double pixel) {
    std::array<double, 3> light{};
    double alpha = 0;
    for (const Layer& layer : layers) {
        const double distance = layer.figure(place);
        const double cover = layer.blur > 0
                                 ? std::pow(std::clamp(1 - distance / layer.blur, 0.0, 1.0), 2)
                                 : std::clamp(0.5 - distance / pixel, 0.0, 1.0);
        for (unsigned index = 0; index < light.size(); ++index) {
            light.at(index) =
                std::lerp(light.at(index), (layer.colour >> (8 * index)) & 0xffU, cover);
        }
        alpha = std::lerp(alpha, 1.0, cover);
    }
    auto word = static_cast<Uint32>(std::lround(alpha * 255)) << 24U;
    for (unsigned index = 0; alpha > 0 && index < light.size(); ++index) {
        word |= static_cast<Uint32>(std::lround(light.at(index) / alpha)) << (8 * index);
    }
    return word;
}

}  // namespace

Figure disc(Place centre, double radius) {
    return [=](Place place) { return std::abs(place - centre) - radius; };
}

Figure box(Place centre, Place half, double radius) {
    return [=](Place place) {
        const double x = std::abs((place - centre).real()) - half.real() + radius;
        const double y = std::abs((place - centre).imag()) - half.imag() + radius;
        return std::hypot(std::max(x, 0.0), std::max(y, 0.0)) + std::min(std::max(x, y), 0.0) -
               radius;
    };
}

Figure polygon(std::vector<Place> corners, double rounding) {
    return [corners = std::move(corners), rounding](Place place) {
        double nearest = 2;
        bool is_inside = false;
        Place from = corners.back();
        for (const Place to : corners) {
            // Seen so that the edge runs from 0 to 1 along the real axis.
            const Place seen = (place - from) / (to - from);
            const double gap = std::abs(seen - std::clamp(seen.real(), 0.0, 1.0));
            nearest = std::min(nearest, gap * std::abs(to - from));
            const bool spans = (from.imag() > place.imag()) != (to.imag() > place.imag());
            is_inside = is_inside != (spans && (seen.imag() > 0) == (to.imag() > from.imag()));
            from = to;
        }
        return (is_inside ? -nearest : nearest) - rounding;
    };
}

Figure star(int points, double outer, double inner, double rounding) {
    std::vector<Place> corners;
    corners.reserve(2 * static_cast<std::size_t>(points));
    for (int corner = 0; corner < 2 * points; ++corner) {
        corners.push_back(
            std::polar(corner % 2 == 0 ? outer : inner, corner * std::numbers::pi / points));
    }
    return polygon(std::move(corners), rounding);
}

Figure either(Figure one, Figure other) {
    return [one = std::move(one), other = std::move(other)](Place place) {
        return std::min(one(place), other(place));
    };
}

Figure mirrored(Figure figure) {
    return [figure = std::move(figure)](Place place) {
        return figure({std::abs(place.real()), place.imag()});
    };
}

Figure stroke(Place from, Place to, double radius) {
    return polygon({from, to}, radius);
}

Figure turned(Figure figure, double turns) {
    const Place back = std::polar(1.0, -2 * std::numbers::pi * turns);
    return [figure = std::move(figure), back](Place place) { return figure(place * back); };
}

Figure edge_of(Figure figure, double reach) {
    return [figure = std::move(figure), reach](Place place) {
        return std::abs(figure(place)) - reach;
    };
}

Image draw_layers(const std::vector<Layer>& layers, int side) {
    Image image = layers.empty() ? Image{} : make_image({side, side});
    const double pixel = 2.0 / std::max(1, side);
    for (int y = 0; image && y < side; ++y) {
        Uint32* const row =
            static_cast<Uint32*>(image->pixels) + std::ptrdiff_t{y} * image->pitch / 4;
        for (int x = 0; x < side; ++x) {
            row[x] = blend_layers(layers, {(x + 0.5) * pixel - 1, (y + 0.5) * pixel - 1}, pixel);
        }
    }
    return image;
}

}  // namespace host::ui::window
